"""The dice of a command that is decided again: those that it rolled before, and never new ones."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

from domain.core.dice.cup import Cup, Drawn, EnteredDice, Occasion
from domain.core.dice.rolls import DieType, Rolled
from domain.core.people import Audience

Key = tuple[str | None, str, DieType]  # character, purpose and die
EarlierRoll = tuple[int, Audience, Rolled]  # with its entry's seq and audience


def _by_key(rolls: Iterable[EarlierRoll]) -> dict[Key, list[Drawn]]:
    dice: dict[Key, list[Drawn]] = defaultdict(list)
    for seq, _, roll in rolls:
        for die in roll.dice:
            type = DieType(die.sides, die.kind)
            drawn = Drawn(type, die.face, die.source, die.index, die.reused_from or seq)
            dice[roll.character, roll.purpose, type].append(drawn)
    return dice


class ReusedCup(Cup):
    """Matches dice by what they were for, so that one more or one less shifts no other."""

    def __init__(
        self, versions: Sequence[Sequence[EarlierRoll]], corrected: EnteredDice, extra: EnteredDice
    ) -> None:
        """`versions` are the command's rolls each time that it was decided, oldest first."""
        self.nonce = None
        self.missing: list[str] = []
        self._corrected, self._extra = corrected, extra
        self._audiences = {
            (roll.character, roll.purpose): audience
            for rolls in versions
            for _, audience, roll in rolls
        }
        self._earlier: dict[Key, deque[Drawn]] = defaultdict(deque)
        for rolls in versions:
            for key, dice in _by_key(rolls).items():
                self._earlier[key] = deque([*dice, *list(self._earlier[key])[len(dice) :]])

    def audience(self, occasion: Occasion) -> Audience:
        return self._audiences.get((occasion.character, occasion.purpose), occasion.audience)

    def draw(self, die: DieType, occasion: Occasion) -> Drawn:
        queue = self._earlier[occasion.character, occasion.purpose, die]
        earlier = queue.popleft() if queue else None
        if face := self._corrected.take(die):
            return Drawn(die, face, "entered")
        if earlier:
            return earlier
        if (face := self._extra.take(die)) is None:
            self.missing.append(die.name)  # the stand-in only lets the rest be listed too
        return Drawn(die, face or (die.sides + 1) // 2, "entered")
