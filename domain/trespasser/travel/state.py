"""The party's journey."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Travel:
    day: int = 1
    tier: int | None = None
