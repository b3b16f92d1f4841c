"""Everything that is known of a campaign at one seq, and the fold that makes it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from domain.core.entries import NO_HASH, Damaged, Entry, link
from domain.core.events import Event
from domain.core.game import G
from domain.core.people import Member
from domain.core.table.state import Table, TableEvent
from domain.core.timeline import Requested, Timeline, TimeMoved


@dataclass(frozen=True, slots=True)
class Ledger(Generic[G]):
    game: G
    known: G  # the game folded from public entries alone: all that a player is ever shown
    table: Table
    timeline: Timeline
    seq: int
    hash: str

    @classmethod
    def empty(cls, game: G) -> "Ledger[G]":
        return cls(game, game, Table(), Timeline(), 0, NO_HASH)

    def seen_by(self, viewer: Member) -> G:
        return self.game if viewer.sees_secrets else self.known

    def subject(self, entry: Entry, event: Event[Any]) -> object:
        """The state that an event speaks of, with no more in it than its readers may know."""
        if isinstance(event, TableEvent):
            return self.table
        if isinstance(event, Requested | TimeMoved):
            return self.timeline
        return self.known if entry.public else self.game

    def after(
        self, entry: Entry, event: Event[Any], past: Callable[[int], "Ledger[G]"]
    ) -> "Ledger[G]":
        """Fold one entry. `past` gives the ledger at an earlier seq, for a time event."""
        if entry.hash != link(self.hash, entry.public, entry.digest):
            raise Damaged(self.seq + 1, "it is missing, or does not follow the entry before it")
        game, known, table, timeline = self.game, self.known, self.table, self.timeline
        if isinstance(event, Requested):
            if event.kind == "game":
                timeline = Timeline(head=entry.seq)
        elif isinstance(event, TimeMoved):
            then = past(event.to)
            game, known, timeline = then.game, then.known, event.land(then.timeline)
        elif isinstance(event, TableEvent):
            table = event.evolve(table)
        else:
            game = event.evolve(game)
            if entry.public:
                known = game if self.known is self.game else event.evolve(known)
        return Ledger(game, known, table, timeline, entry.seq, entry.hash)
