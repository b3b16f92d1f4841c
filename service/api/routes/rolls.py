"""The roll history."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import StringConstraints

from domain.core.dice.rolls import Rolled, Source
from domain.core.model import Id, Seq, Text
from projections.core.rolls import RollRecord, roll_record, roll_term
from projections.core.view import Page
from service.api.operations import LogPage, Read, Routes, Visit

ROUTES = Routes("rolls")


class RollFilter(Read):
    character: Id | None = None
    member: Id | None = None
    """Who sent the request."""
    session: Seq | None = None
    die: Annotated[str, StringConstraints(pattern=r"^(d?[1-9][0-9]{0,4}|[a-z]{2,16})$")] | None = (
        None
    )
    """Rolls with a die of this size, such as `d20` or `20`, or of this kind, such as `fudge`."""
    purpose: Text | None = None
    source: Source | None = None
    """Rolls with at least one die from here."""
    undone: bool | None = None

    def terms(self) -> set[str]:
        die = f"d{self.die}" if self.die and self.die.isdecimal() else self.die
        values = {
            "character": self.character,
            "member": self.member,
            "session": self.session,
            "die": die,
            "purpose": self.purpose,
            "source": self.source,
        }
        return {roll_term(name, value) for name, value in values.items() if value} or {roll_term()}


def matching_rolls(
    visit: Visit, wanted: RollFilter, after: int, until: int, *, backwards: bool = False
) -> Iterator[RollRecord]:
    log = visit.campaign.log
    live = log.live_ranges(visit.ledger.seq)
    for entry in visit.campaign.index.search(
        wanted.terms(),
        after,
        until,
        backwards=backwards,
        keep=lambda seq: wanted.undone is None or wanted.undone != (seq in live),
    ):
        rolled = log.system.decode(entry)
        if visit.viewer.may_read(entry.audience) and isinstance(rolled, Rolled):
            yield roll_record(entry, rolled, live)


class RollPage(RollFilter, LogPage):
    pass


@ROUTES.add("GET", "rolls", example={"character": "ash", "die": "d20"})
def list_rolls(visit: Visit, query: RollPage) -> Page[RollRecord]:
    """List the rolls that the caller may see, undone ones too. All filters must match."""
    after, until = query.bounds(1, visit.ledger.seq)
    rolls = matching_rolls(visit, query, after, until, backwards=query.newest_first)
    return Page[RollRecord].of(((roll.seq, roll) for roll in rolls), query.limit)
