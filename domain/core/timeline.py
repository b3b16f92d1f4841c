"""Where the game stands in the tree of its commands, and the events that move it there."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import ConfigDict, Field

from domain.core.events import Event, Public
from domain.core.model import AnyRequest
from domain.core.people import Role
from domain.core.words import counted, listed

Kind = Literal["game", "table", "time"]
Move = Literal["undo", "redo", "rewind", "session", "amend"]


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


class Replayed(Requested):
    """A step of an amendment: an earlier command, decided again. Its events follow."""

    type = "command.replayed"
    original: int
    corrected: bool


class Amended(Public[Timeline]):
    """The last entry of an amendment, which from here on is undone as one step."""

    type = "time.amended"
    command: int
    original: int
    """The command that was corrected or removed."""
    removed: bool
    replayed: tuple[int, ...]
    dropped: tuple[int, ...]

    def evolve(self, state: Timeline) -> Timeline:
        return Timeline(head=self.command)

    def tell(self, state: Timeline) -> str:
        later = len(self.replayed) - (not self.removed)
        parts = [f"Command {self.original} is {'removed' if self.removed else 'corrected'}"]
        if later:
            parts.append(f"{counted(later, 'later command')} decided again with the same dice")
        if self.dropped:
            parts.append(f"{counted(len(self.dropped), 'command')} dropped")
        return f"{listed(parts)}."


class TimeMoved(Public[Timeline]):
    """The game is again as it was at seq `to`."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    type = "time.moved"
    kind: Move
    from_: int = Field(alias="from")
    to: int

    def land(self, then: Timeline) -> Timeline:
        """Redo takes up the timeline as it was, with any earlier undo still to be redone."""
        return then if self.kind == "redo" else Timeline(then.head, redo=self.from_)

    def tell(self, state: Timeline) -> str | None:
        if self.kind == "amend":
            return None
        verb = {
            "undo": "Undone",
            "redo": "Redone",
            "rewind": "Rewound",
            "session": "A session is undone",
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

    def without(self, other: "LiveRanges") -> Iterator[tuple[int, int]]:
        """The stretches that count here and not there. Two lines of play share only a start."""
        shared = 0
        for (first, last), (other_first, other_last) in zip(
            self.ranges, other.ranges, strict=False
        ):
            if first == other_first:
                shared = min(last, other_last)
            if (first, last) != (other_first, other_last):
                break
        return ((max(first, shared + 1), last) for first, last in self.ranges if last > shared)

    def __contains__(self, seq: int) -> bool:
        place = bisect_left(self._ends, seq)
        return place < len(self.ranges) and self.ranges[place][0] <= seq
