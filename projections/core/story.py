"""Commands as they are told: who did what, the dice, and what changed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from domain.core.dice.cup import EnteredDice
from domain.core.dice.rolls import DieType, Rolled
from domain.core.entries import Entry
from domain.core.events import Event
from domain.core.ledger import Ledger
from domain.core.model import Model
from domain.core.overrides import Overridden
from domain.core.people import ONLOOKER, Member
from domain.core.system import System
from domain.core.table.state import TableEvent
from domain.core.timeline import Kind, LiveRanges, Requested, TimeMoved
from projections.core.changes import Change, Differ
from projections.core.rolls import RollRecord, roll_record


class Step(NamedTuple):
    entry: Entry
    event: Event[Any]
    before: Ledger[Any]
    after: Ledger[Any]


def follow(
    system: System[Any],
    ledger: Ledger[Any],
    entries: Iterable[Entry],
    past: Callable[[int], Ledger[Any]],
) -> Iterator[Step]:
    for entry in entries:
        event = system.decode(entry)
        before, ledger = ledger, ledger.after(entry, event, past)
        yield Step(entry, event, before, ledger)


def by_command(steps: Iterable[Step]) -> Iterator[list[Step]]:
    return (list(group) for _, group in groupby(steps, lambda step: step.entry.command))


def sentence(step: Step) -> str | None:
    return step.event.tell(step.before.subject(step.entry, step.event))


def summary(steps: Sequence[Step], viewer: Member = ONLOOKER) -> str:
    told = (sentence(step) for step in steps if viewer.may_read(step.entry.audience))
    if text := " ".join(filter(None, told)):
        return text
    hidden = any(not viewer.may_read(step.entry.audience) for step in steps[1:])
    return "Something happens behind the screen." if hidden else "Nothing changes."


def spare_dice(steps: Sequence[Step]) -> dict[str, tuple[int, ...]]:
    """The entered faces that no roll of a command used."""
    request = steps[0].event
    entered = EnteredDice(request.request.get("dice") if isinstance(request, Requested) else None)
    for step in steps:
        for die in step.event.dice if isinstance(step.event, Rolled) else ():
            if die.source == "entered" and die.reused_from is None:
                entered.take(DieType(die.sides, die.kind))
    return entered.spare()


class Told(Model):
    """One command, as far as the viewer may know it."""

    command: int
    seq: int
    """Its last entry: the `at` that shows the game just after it."""
    kind: Kind
    at: str | None
    by: str | None
    by_name: str | None
    session: int | None
    operation: str | None
    """Null where the request is not the viewer's to read."""
    summary: str
    rolls: list[RollRecord]
    changes: list[Change]
    override: bool
    undone: bool


def tell(steps: Sequence[Step], viewer: Member, live: LiveRanges, differ: Differ) -> Told:
    first, last = steps[0], steps[-1]
    seen = [step for step in steps if viewer.may_read(step.entry.audience)]
    entry = seen[0].entry if seen else None
    request = next((step.event for step in seen if isinstance(step.event, Requested)), None)
    kind = _kind(steps)
    return Told(
        command=first.entry.command,
        seq=last.entry.seq,
        kind=kind,
        at=entry.at if entry else None,
        by=entry.by if entry else None,
        by_name=last.after.table.name_of(entry.by) if entry else None,
        session=entry.session if entry else None,
        operation=request.operation if request else None,
        summary=summary(steps, viewer),
        rolls=[roll_record(s.entry, s.event, live) for s in seen if isinstance(s.event, Rolled)],
        changes=differ.between(first.before.seen_by(viewer), last.after.seen_by(viewer)),
        override=any(isinstance(step.event, Overridden) for step in seen),
        undone=kind == "game" and last.entry.seq not in live,
    )


def _kind(steps: Sequence[Step]) -> Kind:
    """Told from public entries, so that it is the same for every viewer."""
    events = [step.event for step in steps if step.entry.public]
    if any(isinstance(event, TimeMoved) for event in events):
        return "time"
    return "table" if any(isinstance(event, TableEvent) for event in events) else "game"
