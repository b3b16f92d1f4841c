"""Marks for the fields of a request that only the GM may send."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field

T = TypeVar("T")


@dataclass(frozen=True)
class GmField:
    need: Literal["optional", "ruling", "required"]


def _documented(need: str) -> Any:
    return Field(json_schema_extra={"x-gm-field": need})


GmOnly = Annotated[T | None, GmField("optional"), _documented("optional")]
"""The GM may send it. A player's request goes ahead without it."""

Ruling = Annotated[T | None, GmField("ruling"), _documented("ruling")]
"""A player's request waits for the GM, who may still leave it out."""

RequiredRuling = Annotated[T | None, GmField("required"), _documented("required")]
"""A player's request waits for the GM, who must send it."""


@cache
def gm_fields(model: type[BaseModel]) -> dict[str, GmField]:
    return {
        name: mark
        for name, field in model.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, GmField)
    }
