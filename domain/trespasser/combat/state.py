"""A fight, and the foes that the GM keeps ready for one."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Bestiary:
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Fight:
    def names(self) -> Mapping[str, str]:
        return {}
