"""Leaving a conflict, conceding a duel, and ending a conflict or a scene."""

from domain.core.actions import RollingAction
from domain.core.events import Public
from domain.core.model import Id
from domain.core.people import PLAYERS
from domain.core.play import Play
from domain.core.refusals import Refused
from domain.five_rings.agenda import close_question, is_asking, proceed, require_lull
from domain.five_rings.character import Character
from domain.five_rings.conflicts.armies import vacate
from domain.five_rings.conflicts.clashes import JudgeClash
from domain.five_rings.conflicts.duels import Bid
from domain.five_rings.conflicts.events import FighterLeft
from domain.five_rings.conflicts.rounds import OF_THE_CONFLICT, end_conflict
from domain.five_rings.lasting import lift
from domain.five_rings.roster import ProfileChanged
from domain.five_rings.state import FiveRings
from domain.five_rings.vitals import change, cure


class SceneEnded(Public[FiveRings]):
    """A scene ended."""

    type = "five-rings.scene_ended"
    sleep: bool

    def tell(self, state: FiveRings) -> str:
        return "The scene ends, and a night passes." if self.sleep else "The scene ends."


class LeaveConflict(RollingAction[FiveRings]):
    """Take a character out of the conflict, as when they have fled."""

    operation = "five-rings/conflicts/leave"
    example = {"character": "ronin"}
    waits = True

    character: Id

    @classmethod
    def ready(cls, state: FiveRings, character: str | None) -> None:
        conflict = state.fight
        if character and conflict.fighter(character).id in conflict.duelists:
            raise Refused("in_duel", "A duelist leaves by conceding.")
        if any(army.commander == character for army in conflict.armies.values()):
            raise Refused("in_command", "A commander stays until the battle ends.")

    def resolve(self, play: Play[FiveRings]) -> None:
        id = self.character
        bound = (each for each in play.state.lasting.values() if each.kind in OF_THE_CONFLICT)
        lift(play, (each for each in bound if id in (each.character, each.source)), "left")
        vacate(play, id)
        play.record(FighterLeft(character=id))


class Concede(RollingAction[FiveRings]):
    """Give up a duel or a clash as a round starts, before anyone has acted in it."""

    operation = "five-rings/duels/concede"
    example = {"character": "aki"}
    roles = PLAYERS

    character: Id

    @classmethod
    def ready(cls, state: FiveRings, character: str | None) -> None:
        conflict = state.fight
        if not conflict.duelists or (character and character not in conflict.duelists):
            raise Refused("not_in_duel", "Only a duelist can concede.")
        if not is_asking(state, Bid):
            require_lull(state)
        if conflict.acted or (conflict.turn and conflict.turn.taken):
            raise Refused("round_under_way", "Concede as the next round starts.")

    def resolve(self, play: Play[FiveRings]) -> None:
        if play.state.agenda:
            close_question(play, "lapsed")
        conflict = play.state.fight
        proceed(play, [JudgeClash(conceded_by=self.character)] if conflict.clash else ())
        if not conflict.clash:
            end_conflict(play, "a concession", conflict.opponent(self.character))


class EndConflict(RollingAction[FiveRings]):
    """End the conflict. The scene goes on."""

    operation = "five-rings/conflicts/end"
    example = {}
    waits = True

    @classmethod
    def ready(cls, state: FiveRings, character: str | None) -> None:
        state.require_conflict()

    def resolve(self, play: Play[FiveRings]) -> None:
        end_conflict(play, "the GM's call")


class EndScene(RollingAction[FiveRings]):
    """End the scene and any conflict in it.

    Strife and fatigue fall to half of composure and endurance, for all who are not Exhausted.
    """

    operation = "five-rings/scenes/end"
    example = {"sleep": True}
    waits = True

    sleep: bool = False
    """A night's sleep also removes twice Water in fatigue, and ends Exhausted."""
    new_meeting: bool = False
    """The group breaks up for the day, so each PC can make a Shattering Parry again."""

    def resolve(self, play: Play[FiveRings]) -> None:
        if play.state.conflict:
            end_conflict(play, "the end of the scene")
        lift(play, (e for e in play.state.lasting.values() if e.kind != "trigger"), "ran out")
        play.record(SceneEnded(sleep=self.sleep))
        for character in play.state.characters.values():
            used = tuple(
                each for each in character.used if each == "parry" and not self.new_meeting
            )
            if used != character.used:
                play.record(ProfileChanged(character=character.id, used=used, cause="a new scene"))
            if character.fate == "active":
                self._recover(play, character)

    def _recover(self, play: Play[FiveRings], character: Character) -> None:
        id, sheet = character.id, character.sheet
        if not character.has("exhausted"):
            change(play, id, "strife", min(0, (sheet.composure + 1) // 2 - sheet.strife), "rest")
            change(play, id, "fatigue", min(0, (sheet.endurance + 1) // 2 - sheet.fatigue), "rest")
        if self.sleep:
            change(play, id, "fatigue", -2 * sheet.rings.water, "sleep")
            cure(play, id, "exhausted", "sleep")
            cure(play, id, "unconscious", "sleep")
