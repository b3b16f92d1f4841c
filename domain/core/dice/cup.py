"""Where a command's faces come from: entered dice while they last, then the seeds."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from domain.core.dice.fair import SCOPES, Seeds, SeedScope
from domain.core.dice.rolls import DieType, Source
from domain.core.people import ALL, Audience, Member


class Occasion(NamedTuple):
    """What a die is wanted for."""

    character: str | None
    purpose: str
    audience: Audience

    @property
    def scope(self) -> SeedScope:
        return "public" if self.audience == ALL else "secret"


@dataclass
class Drawn:
    type: DieType
    face: int
    source: Source
    index: int | None = None
    reused_from: int | None = None


class EnteredDice:
    """Physical dice, used in the order that they were given."""

    def __init__(self, faces: Mapping[str, Sequence[int]] | None) -> None:
        self._faces = {name: deque(queue) for name, queue in (faces or {}).items()}

    def take(self, die: DieType) -> int | None:
        queue = self._faces.get(die.name) or self._faces.get(f"d{die.sides}")
        return queue.popleft() if queue else None

    def spare(self) -> dict[str, tuple[int, ...]]:
        return {name: tuple(queue) for name, queue in self._faces.items() if queue}


class Cup:
    """The dice of one command."""

    def __init__(
        self, seeds: Seeds, command: int, caller: Member, entered: EnteredDice, nonce: str | None
    ) -> None:
        self.nonce = nonce
        self._seeds = seeds
        self._command = command
        self._caller = caller
        self._entered = entered
        self._drawn = dict.fromkeys(SCOPES, 0)

    def audience(self, occasion: Occasion) -> Audience:
        return occasion.audience

    def seed_name(self, occasion: Occasion) -> str:
        return self._seeds.name(occasion.scope)

    def draw(self, die: DieType, occasion: Occasion) -> Drawn:
        # Nobody supplies the face of a roll that they are not to see.
        if self._caller.may_read(occasion.audience) and (face := self._entered.take(die)):
            return Drawn(die, face, "entered")
        return self._draw_from_seed(die, occasion)

    def _draw_from_seed(self, die: DieType, occasion: Occasion) -> Drawn:
        scope = occasion.scope
        index = self._drawn[scope]
        self._drawn[scope] += 1
        face = self._seeds.face(scope, self._command, self.nonce, index, die.sides)
        return Drawn(die, face, "server", index)
