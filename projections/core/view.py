"""How a view is declared."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, TypeVar

from domain.core.events import Event
from domain.core.model import Model

T = TypeVar("T")
M = TypeVar("M", bound=Model)


@dataclass(frozen=True, slots=True)
class View:
    """A module declares one as `VIEW`. The docstring of `render` describes it in the API.

    `render` is given the game as the viewer may know it, so it has no secret to keep.
    """

    name: str
    model: type[Model]
    render: Callable[[Any], Any]
    many: bool = False  # `render` gives a list of models, each with an `id`
    noun: str | None = None  # what one of them is called, if it has a route of its own
    tracked: tuple[str, ...] = ()  # the fields that a recap reports; all of them if empty


@dataclass(frozen=True, slots=True)
class Chronicle:
    """A view of the past, paged from the log's events of one type. Declared as `CHRONICLE`."""

    name: str
    event: type[Event[Any]]


@dataclass(frozen=True, slots=True)
class Odds:
    """A game declares one as `ODDS`. The docstring of `compute` describes it in the API."""

    query: type[Model]
    model: type[Model]
    compute: Callable[[Any], Model]
    example: dict[str, Any]


class Page(Model, Generic[T]):
    items: list[T]
    next: int | None
    """Send it as `after` for the next page. Null on the last one."""

    @classmethod
    def of(cls, numbered: Iterable[tuple[int, T]], limit: int) -> "Page[T]":
        """The first `limit` items, each of which comes with the cursor that follows it."""
        rest: Iterator[tuple[int, T]] = iter(numbered)
        taken = list(islice(rest, limit))
        more = next(rest, None) is not None
        return cls.model_construct(
            items=[item for _, item in taken], next=taken[-1][0] if more else None
        )


def showing(model: type[M], source: object, **others: Any) -> M:
    """A view model whose fields are `source`'s attributes of the same names, except `others`."""
    names = (name for name in model.model_fields if name not in others)
    return model(**{name: getattr(source, name) for name in names}, **others)
