"""The terms that the index files an entry under."""

from typing import Any

from domain.core.dice.rolls import Rolled
from domain.core.entries import Entry
from domain.core.system import System
from projections.core.rolls import roll_terms


def terms(system: System[Any], entry: Entry) -> set[str]:
    if entry.type == Rolled.type and isinstance(rolled := system.decode(entry), Rolled):
        return set(roll_terms(entry, rolled))
    return set()
