"""A parsed dice expression, and how it is rolled."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import prod

from domain.core.dice.rolls import FUDGE, MAX_DICE, DieType


@dataclass
class Tray:
    """The dice of one roll, in the order that they were thrown."""

    draw: Callable[[DieType], int]
    explosions_left: int
    faces: list[int] = field(default_factory=list)
    dropped: set[int] = field(default_factory=set)
    exploded_from: dict[int, int] = field(default_factory=dict)
    capped: bool = False

    def throw(self, die: DieType) -> int:
        """Throw one die and give its place."""
        self.faces.append(self.draw(die))
        return len(self.faces) - 1


@dataclass(frozen=True)
class Number:
    value: int

    def evaluate(self, tray: Tray) -> int:
        return self.value

    def bound(self) -> int:
        return abs(self.value)


@dataclass(frozen=True)
class Selection:
    """Keep or drop so many of the highest or the lowest dice."""

    keep: bool
    highest: bool
    count: int


@dataclass(frozen=True)
class Dice:
    count: int
    die: DieType
    explodes: bool = False
    selection: Selection | None = None

    def evaluate(self, tray: Tray) -> int:
        places = [tray.throw(self.die) for _ in range(self.count)]
        if self.explodes:
            self._explode(tray, places)
        if selection := self.selection:
            ranked = sorted(places, key=tray.faces.__getitem__, reverse=selection.highest)
            tray.dropped.update(
                ranked[selection.count :] if selection.keep else ranked[: selection.count]
            )
        shift = -2 if self.die == FUDGE else 0
        return sum(tray.faces[place] + shift for place in places if place not in tray.dropped)

    def bound(self) -> int:
        return (MAX_DICE if self.explodes else self.count) * self.die.sides

    def _explode(self, tray: Tray, places: list[int]) -> None:
        for place in places:  # grows as it goes, so that a new die may explode in turn
            if tray.faces[place] < self.die.sides:
                continue
            if tray.explosions_left == 0:
                tray.capped = True
                return
            tray.explosions_left -= 1
            places.append(tray.throw(self.die))
            tray.exploded_from[places[-1]] = place


@dataclass(frozen=True)
class Sum:
    terms: tuple["Term", ...]

    def evaluate(self, tray: Tray) -> int:
        return sum(term.evaluate(tray) for term in self.terms)

    def bound(self) -> int:
        return sum(term.bound() for term in self.terms)


@dataclass(frozen=True)
class Product:
    factors: tuple["Term", ...]

    def evaluate(self, tray: Tray) -> int:
        return prod(factor.evaluate(tray) for factor in self.factors)

    def bound(self) -> int:
        return prod(factor.bound() for factor in self.factors)


Term = Number | Dice | Sum | Product


@dataclass(frozen=True)
class Formula:
    text: str
    comment: str | None
    term: Term
    dice: int  # before any explodes

    def roll(self, draw: Callable[[DieType], int]) -> tuple[int, Tray]:
        tray = Tray(draw, explosions_left=MAX_DICE - self.dice)
        return self.term.evaluate(tray), tray
