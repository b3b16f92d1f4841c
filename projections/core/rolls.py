"""The roll history."""

from collections.abc import Iterator

from domain.core.dice.rolls import Roll, Rolled
from domain.core.entries import Entry
from domain.core.people import Audience
from domain.core.timeline import LiveRanges


class RollRecord(Roll):
    """A roll, with its place in the log."""

    seq: int
    command: int
    at: str
    by: str
    """The member who sent the request."""
    session: int | None
    audience: Audience
    undone: bool


def roll_record(entry: Entry, rolled: Rolled, live: LiveRanges) -> RollRecord:
    return RollRecord(
        **dict(rolled),
        seq=entry.seq,
        command=entry.command,
        at=entry.at,
        by=entry.by,
        session=entry.session,
        audience=entry.audience,
        undone=entry.seq not in live,
    )


def roll_term(field: str = "any", value: object = "") -> str:
    return f"roll.{field}={value}"


def roll_terms(entry: Entry, rolled: Rolled) -> Iterator[str]:
    """What a search of the history finds this roll by."""
    yield roll_term()
    yield roll_term("member", entry.by)
    yield roll_term("purpose", rolled.purpose)
    if rolled.character:
        yield roll_term("character", rolled.character)
    if entry.session:
        yield roll_term("session", entry.session)
    for die in rolled.dice:
        yield roll_term("die", f"d{die.sides}" if die.kind == "number" else die.kind)
        yield roll_term("source", die.source)
