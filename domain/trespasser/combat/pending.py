"""What is left of an action that waits for a prompt."""

from dataclasses import dataclass
from typing import Literal

from domain.trespasser.combat.stats import FoeDeed
from domain.trespasser.deeds import Deed


@dataclass(frozen=True)
class DeedResult:
    target: str
    hit: bool
    sparks: int = 0


@dataclass(frozen=True, kw_only=True)
class PendingDeed:
    """A character's deed, whose sparks are yet to be spent."""

    kind: Literal["deed"] = "deed"
    character: str
    deed: Deed
    weapon_die: int
    results: tuple[DeedResult, ...]

    @property
    def sparks(self) -> int:
        return max(result.sparks for result in self.results)


@dataclass(frozen=True, kw_only=True)
class PendingAttack:
    """A foe's attack, which is settled for one target after another."""

    kind: Literal["attack"] = "attack"
    foe: str
    targets: tuple[str, ...]  # the first is being asked
    distance: int | None = None
    through_cover: tuple[str, ...] = ()
    damage: int = 0  # of a hit that may yet be blocked
    shadow: bool = False


@dataclass(frozen=True, kw_only=True)
class PendingThrow:
    """An item in the air."""

    kind: Literal["throw"] = "throw"
    character: str
    item: str
    path: tuple[str, ...]  # the first is being asked


Pending = PendingDeed | PendingAttack | PendingThrow


@dataclass(frozen=True)
class Menace:
    """The secret side of a foe's latest attack, which no later override can change."""

    deed: FoeDeed
    accuracy: int
