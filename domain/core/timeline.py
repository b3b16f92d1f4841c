"""Where the game stands in the tree of its commands, and the events that move it there."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pydantic import ConfigDict, Field

from domain.core.events import Event, Public
from domain.core.model import AnyRequest
from domain.core.people import Role

Kind = Literal["game", "table", "time"]


@dataclass(frozen=True, slots=True)
class Timeline:
    head: int | None = None  # the game command that the game stands on
    redo: int | None = None  # the seq that the last undo left, until someone plays on


class Requested(Event[Timeline]):
    """The request that a command carried out. It is the command's first entry."""

    type = "command.requested"
    operation: str
    request: AnyRequest
    kind: Kind
    role: Role
    rules: int
    """The revision of the game's rules that decided it."""
    parent: int | None
    """The game command that the game stood on when this one was decided."""


class TimeMoved(Public[Timeline]):
    """The game is again as it was at seq `to`."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    type = "time.moved"
    kind: Literal["undo", "redo", "rewind", "session", "amend"]
    from_: int = Field(alias="from")
    to: int

    def land(self, then: Timeline) -> Timeline:
        """Redo takes up the timeline as it was, with any earlier undo still to be redone."""
        return then if self.kind == "redo" else Timeline(then.head, redo=self.from_)

    def tell(self, state: Timeline) -> str:
        verb = {
            "undo": "Undone",
            "redo": "Redone",
            "rewind": "Rewound",
            "session": "A session is undone",
            "amend": "The past is amended",
        }[self.kind]
        return f"{verb}: the game is again as it was at entry {self.to}."


class LiveRanges:
    """The stretches of the log whose game commands count now. All others are undone."""

    def __init__(self, moves: Iterable[tuple[int, int]], head: int) -> None:
        """`moves` are the `seq` and `to` of each time event, oldest first."""
        ranges = []
        for seq, to in reversed(list(moves)):
            if seq <= head:
                ranges.append((seq, head))
                head = to
        self.ranges = [(1, head), *reversed(ranges)]  # both ends included
        self._ends = [last for _, last in self.ranges]

    def __contains__(self, seq: int) -> bool:
        place = bisect_left(self._ends, seq)
        return place < len(self.ranges) and self.ranges[place][0] <= seq
