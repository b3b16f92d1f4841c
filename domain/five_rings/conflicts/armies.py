"""The armies and positions of a mass battle."""

from dataclasses import replace

from domain.core.actions import Action
from domain.core.events import Event, Public
from domain.core.model import Id
from domain.core.people import PLAYERS, Audience
from domain.core.play import Play
from domain.core.refusals import Refused, find
from domain.five_rings.agenda import Answer, Choice, Steps
from domain.five_rings.conflicts.state import Army, Position
from domain.five_rings.state import FiveRings


def _with_army(state: FiveRings, army: Army) -> FiveRings:
    return state.with_fight(armies={**state.fight.armies, army.id: army})


class ArmyMustered(Public[FiveRings]):
    """An army took the field."""

    type = "five-rings.army_mustered"
    army: str
    name: str
    commander: str

    def evolve(self, state: FiveRings) -> FiveRings:
        return _with_army(state, Army(self.army, self.name, self.commander))

    def tell(self, state: FiveRings) -> str:
        return f"{state.name(self.commander)} commands {self.name}."


class ArmySized(Event[FiveRings]):
    """An army's strength and discipline, which are secret if an NPC commands it."""

    type = "five-rings.army_sized"
    army: str
    strength: int
    discipline: int

    def audience(self, state: FiveRings) -> Audience:
        return state.character(state.fight.armies[self.army].commander).audience

    def evolve(self, state: FiveRings) -> FiveRings:
        army = state.fight.armies[self.army]
        return _with_army(state, replace(army, strength=self.strength, discipline=self.discipline))

    def tell(self, state: FiveRings) -> str:
        name = state.fight.armies[self.army].name
        return f"{name} has strength {self.strength} and discipline {self.discipline}."


class ArmyTolled(Public[FiveRings]):
    """The casualties and the panic that an army has now."""

    type = "five-rings.army_tolled"
    army: str
    casualties: int
    panic: int
    cause: str

    def evolve(self, state: FiveRings) -> FiveRings:
        army = state.fight.armies[self.army]
        return _with_army(state, replace(army, casualties=self.casualties, panic=self.panic))

    def tell(self, state: FiveRings) -> str:
        name = state.fight.armies[self.army].name
        return f"{name} is at {self.casualties} casualties and {self.panic} panic ({self.cause})."


class PositionSet(Public[FiveRings]):
    """A position was marked out, taken or left. The event holds all of it."""

    type = "five-rings.position_set"
    position: Position

    def evolve(self, state: FiveRings) -> FiveRings:
        return state.with_fight(
            positions={**state.fight.positions, self.position.id: self.position}
        )

    def tell(self, state: FiveRings) -> str:
        holder = self.position.held_by
        return f"{state.name(holder) if holder else 'Nobody'} holds {self.position.name}."


class SideChosen(Public[FiveRings]):
    """An army has the first turn of the round."""

    type = "five-rings.side_chosen"
    army: str

    def evolve(self, state: FiveRings) -> FiveRings:
        return state.with_fight(side_up=self.army)

    def tell(self, state: FiveRings) -> str:
        return f"{state.fight.armies[self.army].name} goes first."


def shake(play: Play[FiveRings], id: str, panic: int, cause: str, casualties: int = 0) -> None:
    army = play.state.fight.armies[id]
    lost, shaken = max(0, army.casualties + casualties), max(0, army.panic + panic)
    if (lost, shaken) != (army.casualties, army.panic):
        play.record(ArmyTolled(army=id, casualties=lost, panic=shaken, cause=cause))


def vacate(play: Play[FiveRings], leader: str) -> None:
    if position := play.state.fight.held_by(leader):
        play.record(PositionSet(position=replace(position, held_by=None)))


def downfall(army: Army) -> str | None:
    if army.casualties > (army.strength or 0):
        return "a rout"
    return "a collapse" if army.panic > (army.discipline or 0) else None


class FirstSide(Choice):
    rule = "first_side"
    answers = ("five-rings/battles/choose-side",)

    def question(self, state: FiveRings) -> str | None:
        commander = state.character(self.character)
        if commander.automatic or not commander.awake:
            return None
        return f"Which army does {commander.name} send first?"

    def run(self, play: Play[FiveRings]) -> Steps:
        play.record(SideChosen(army=play.state.fight.fighters[self.character].side))
        return ()


class ChooseSide(Answer):
    """As the commander with more initiative, pick the army that opens the round.

    Declining the prompt picks one's own.
    """

    operation = "five-rings/battles/choose-side"
    example = {"character": "aki", "army": "crane"}
    choice = FirstSide

    army: Id

    def check(self, state: FiveRings) -> None:
        find(state.fight.armies, self.army, "army")

    def answer(self, play: Play[FiveRings]) -> Steps:
        play.record(SideChosen(army=self.army))
        return ()


class LeavePosition(Action[FiveRings]):
    """March a cohort out of the position that it holds."""

    operation = "five-rings/battles/leave-position"
    example = {"character": "aki"}
    roles = PLAYERS

    character: Id

    @classmethod
    def ready(cls, state: FiveRings, character: str | None) -> None:
        state.require_conflict()
        if character and not state.fight.held_by(character):
            raise Refused("no_position", f"{state.character(character).name} holds no position.")

    def resolve(self, play: Play[FiveRings]) -> None:
        vacate(play, self.character)
