"""The party's haven."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Haven:
    name: str
    home: bool = False  # the party is there
