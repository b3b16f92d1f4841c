"""Rolls that were made again after an undo: the first thing that an auditor looks for."""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

from domain.core.dice.rolls import Rolled
from domain.core.entries import Entry
from domain.core.model import Model
from domain.core.system import System
from domain.core.timeline import TimeMoved
from projections.core.rolls import Hindsight, RollRecord

WINDOW = 500  # entries after the undo in which a like roll counts as the same roll again


class Repeat(Model):
    """An undone roll, and the next one by the same character for the same purpose."""

    old: RollRecord
    new: RollRecord


class RepeatedRolls(Model):
    seq: int
    """The undo's entry."""
    at: str
    by: str
    kind: str
    repeats: list[Repeat]


def repeated_rolls(
    system: System[Any], hindsight: Hindsight, after: int, until: int, *, backwards: bool
) -> Iterator[RepeatedRolls]:
    for move in hindsight.history.entries(after, until, [TimeMoved.type], backwards=backwards):
        if repeats := list(_repeats(system, hindsight, move)):
            kind = move.data["kind"]
            yield RepeatedRolls(seq=move.seq, at=move.at, by=move.by, kind=kind, repeats=repeats)


def _repeats(system: System[Any], hindsight: Hindsight, move: Entry) -> Iterator[Repeat]:
    history = hindsight.history

    def rolls(after: int, until: int) -> Iterator[RollRecord]:
        for entry in history.entries(after, until, [Rolled.type]):
            if hindsight.sees(entry) and isinstance(rolled := system.decode(entry), Rolled):
                yield hindsight.record(entry, rolled)

    stretches = history.live_ranges(move.seq - 1).without(history.live_ranges(move.seq))
    undone = list(islice((roll for a, b in stretches for roll in rolls(a - 1, b)), WINDOW))
    if not undone:
        return
    # An amendment's own steps come first, and are as long as what they replace.
    steps = move.seq - move.data["to"] if move.data["kind"] == "amend" else 0
    later = list(rolls(move.seq, min(hindsight.ledger.seq, move.seq + steps + WINDOW)))
    reused = {die.reused_from for roll in later for die in roll.dice}
    waiting: dict[tuple[str | None, str], deque[RollRecord]] = defaultdict(deque)
    for roll in undone:
        if not any((die.reused_from or roll.seq) in reused for die in roll.dice):
            waiting[roll.character, roll.purpose].append(roll)
    for roll in later:
        queue = waiting[roll.character, roll.purpose]
        if queue and roll.proof != "reused":
            old = queue.popleft()
            if old.seq not in history.live_ranges(roll.seq):  # or else it had been redone
                yield Repeat(old=old, new=roll)
