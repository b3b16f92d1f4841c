"""A challenge, the stakes on it, and the clash that it leads to."""

from dataclasses import replace

from domain.core.actions import RollingAction
from domain.core.events import Public
from domain.core.model import Id
from domain.core.play import Play
from domain.core.refusals import Refused
from domain.core.words import listed
from domain.five_rings.agenda import Answer, Choice, Step, Steps, asking
from domain.five_rings.conflicts.armies import shake
from domain.five_rings.conflicts.duels import Staredown, beaten, victor
from domain.five_rings.lasting import LastingLaid, lay, lift
from domain.five_rings.state import FiveRings
from domain.five_rings.underway import Lasting
from domain.five_rings.vitals import change

STAKED_HONOR, STAKED_GLORY = 10, 5
REFUSAL_STRIFE, REFUSAL_PANIC = 2, 3
DEFEAT_STRIFE, DEFEAT_PANIC = 3, 5


class ClashBegan(Public[FiveRings]):
    """Two characters began one round of a duel, while the rest look on."""

    type = "five-rings.clash_began"
    between: tuple[str, ...]

    def evolve(self, state: FiveRings) -> FiveRings:
        return state.with_fight(clash=self.between, acted=())

    def tell(self, state: FiveRings) -> str:
        return f"{listed(map(state.name, self.between))} clash."


class ClashEnded(Public[FiveRings]):
    """A round of a clash ended."""

    type = "five-rings.clash_ended"
    winner: str | None

    def evolve(self, state: FiveRings) -> FiveRings:
        for id in state.fight.clash:
            state = state.with_fighter(id, bid=None)
        return state.with_fight(clash=(), acted=state.fight.order, turn=None, decided=False)

    def tell(self, state: FiveRings) -> str:
        return f"{state.name(self.winner) if self.winner else 'Nobody'} wins the clash."


def pledged(state: FiveRings, id: str) -> list[Lasting]:
    return [each for each in state.borne("clash") if id in (each.character, each.source)]


def forfeit(play: Play[FiveRings], id: str, cause: str) -> None:
    for clash in pledged(play.state, id):
        if id in clash.staked:
            staked = tuple(each for each in clash.staked if each != id)
            play.record(LastingLaid(lasting=replace(clash, staked=staked)))
            change(play, id, "honor", -STAKED_HONOR, cause)
            change(play, id, "glory", -STAKED_GLORY, cause)


def _allies(state: FiveRings, id: str) -> list[str]:
    return [each for each in state.fight.allies(id) if state.character(each).fate == "active"]


class Challenged(Choice):
    rule = "challenge"
    answers = ("five-rings/challenges/accept",)
    challenger: str
    glory: int

    def question(self, state: FiveRings) -> str | None:
        return (
            f"Does {state.name(self.character)} accept {state.name(self.challenger)}'s challenge?"
        )

    def run(self, play: Play[FiveRings]) -> Steps:
        id, cause = self.character, "a refused challenge"
        change(play, id, "glory", -self.glory, cause)
        if army := play.state.fight.army(id):
            shake(play, army.id, REFUSAL_PANIC, cause)
        else:
            renown = play.state.character(self.challenger).sheet.glory
            for ally in _allies(play.state, id):
                cowed = play.state.character(ally).sheet.glory < renown
                change(play, ally, "strife", REFUSAL_STRIFE * cowed, cause)
        change(play, self.challenger, "void_points", 1, cause)
        return ()


class AcceptChallenge(Answer):
    """Accept a challenge, and stake 10 honor and 5 glory on making no attack or scheme before it.

    Declining the prompt refuses the challenge.
    """

    operation = "five-rings/challenges/accept"
    example = {"character": "ronin"}
    choice = Challenged

    def answer(self, play: Play[FiveRings]) -> Steps:
        challenger = asking(play.state, Challenged).challenger
        lay(play, "clash", self.character, challenger, staked=(challenger, self.character))
        return ()


class Sabotage(RollingAction[FiveRings]):
    """Rule that a character sabotaged their clash. They lose their stake, and it is called off."""

    operation = "five-rings/challenges/sabotage"
    example = {"character": "ronin"}
    waits = True

    character: Id

    @classmethod
    def ready(cls, state: FiveRings, character: str | None) -> None:
        if not (pledged(state, character) if character else state.borne("clash")):
            raise Refused("no_clash", "No such clash has been agreed.")

    def resolve(self, play: Play[FiveRings]) -> None:
        forfeit(play, self.character, "sabotage")
        lift(play, pledged(play.state, self.character), "sabotage")


class BeginClash(Step):
    rule = "begin_clash"
    clash: str

    def run(self, play: Play[FiveRings]) -> Steps:
        clash = play.state.lasting[self.clash]
        play.record(ClashBegan(between=(clash.source or "", clash.character)))
        return [JudgeClash()] if beaten(play.state) else [Staredown(strife=clash.amount + 1)]


class JudgeClash(Step):
    rule = "judge_clash"
    conceded_by: str | None = None

    def run(self, play: Play[FiveRings]) -> Steps:
        state, conflict = play.state, play.state.fight
        winner = conflict.opponent(self.conceded_by) if self.conceded_by else victor(state)
        agreed = pledged(state, conflict.clash[0])
        play.record(ClashEnded(winner=winner))
        if agreed and not winner and not beaten(state):
            again = replace(agreed[0], round=conflict.round + 1, amount=agreed[0].amount + 1)
            play.record(LastingLaid(lasting=again))
            return [FightOn(character=id) for id in conflict.clash]
        lift(play, agreed, "fought")
        if winner and (loser := conflict.opponent(winner)):
            if army := conflict.army(loser):
                shake(play, army.id, DEFEAT_PANIC, "a lost clash")
            else:
                for ally in _allies(state, loser):
                    change(play, ally, "strife", DEFEAT_STRIFE, "a lost clash")
        return ()


class FightOn(Choice):
    rule = "fight_on"
    answers = ("five-rings/challenges/fight-on",)

    def question(self, state: FiveRings) -> str | None:
        if not pledged(state, self.character):
            return None
        return f"Will {state.name(self.character)} clash again next round?"

    def run(self, play: Play[FiveRings]) -> Steps:
        lift(play, pledged(play.state, self.character), "broken off")
        return ()


class AgreeToFightOn(Answer):
    """Agree to go on with an undecided clash next round. It takes both."""

    operation = "five-rings/challenges/fight-on"
    example = {"character": "aki"}
    choice = FightOn

    def answer(self, play: Play[FiveRings]) -> Steps:
        return ()
