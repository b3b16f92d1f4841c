"""The dice of a command that is decided again: those that it rolled before, and never new ones."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

from domain.core.dice.cup import Cup, Drawn, EnteredDice, Occasion
from domain.core.dice.rolls import DieType, Rolled
from domain.core.people import Audience

Reason = tuple[str | None, str]  # character and purpose
EarlierRoll = tuple[int, Audience, Rolled]  # with its entry's seq and audience


class ReusedCup(Cup):
    """Matches dice by what they were for, so that one more or one less shifts no other."""

    def __init__(
        self,
        versions: Sequence[Sequence[EarlierRoll]],
        corrected: EnteredDice,
        extra: EnteredDice,
        *,
        relabelled: bool = False,
    ) -> None:
        """`versions` are the command's rolls each time that it was decided; the last one counts.

        A command that is `relabelled` rolls the same dice under another purpose.
        """
        self.nonce = None
        self.missing: list[str] = []
        self.kept_another_audience = False
        self._corrected, self._extra, self._relabelled = corrected, extra, relabelled
        self._audiences: dict[Reason, Audience] = {}
        self._earlier: dict[tuple[Reason, DieType], deque[Drawn]] = defaultdict(deque)
        for rolls in versions:
            for key, dice in self._dice_of(rolls).items():
                self._earlier[key] = deque([*dice, *list(self._earlier[key])[len(dice) :]])

    def audience(self, occasion: Occasion) -> Audience:
        kept = self._audiences.get(self._reason(occasion), occasion.audience)
        self.kept_another_audience |= kept != occasion.audience
        return kept

    def draw(self, die: DieType, occasion: Occasion) -> Drawn:
        queue = self._earlier[self._reason(occasion), die]
        earlier = queue.popleft() if queue else None
        if face := self._corrected.take(die):
            return Drawn(die, face, "entered")
        if earlier:
            return earlier
        if (face := self._extra.take(die)) is None:
            self.missing.append(die.name)  # the stand-in only lets the rest be listed too
        return Drawn(die, face or (die.sides + 1) // 2, "entered")

    def _reason(self, roll: Occasion | Rolled) -> Reason:
        return roll.character, "" if self._relabelled else roll.purpose

    def _dice_of(self, rolls: Iterable[EarlierRoll]) -> dict[tuple[Reason, DieType], list[Drawn]]:
        dice: dict[tuple[Reason, DieType], list[Drawn]] = defaultdict(list)
        for seq, audience, roll in rolls:
            self._audiences[self._reason(roll)] = audience
            for die in roll.dice:
                type = DieType(die.sides, die.kind)
                drawn = Drawn(type, die.face, die.source, die.index, die.reused_from or seq)
                dice[self._reason(roll), type].append(drawn)
        return dice
