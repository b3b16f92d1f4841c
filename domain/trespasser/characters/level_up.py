from domain.core.actions import Action
from domain.core.model import Distinct, Id, Name
from domain.core.play import Play
from domain.core.refusals import Refused
from domain.trespasser.character import MAX_LEVEL, Attributes, Skill
from domain.trespasser.roster import SheetChanged, change_sheet
from domain.trespasser.state import Trespasser
from domain.trespasser.vitals import EnduranceChanged, HpChanged, change


class LevelUp(Action[Trespasser]):
    """Raise a character by one level. Hit points and endurance rise as far as their maximums do."""

    operation = "trespasser/characters/level-up"
    example = {"character": "ash", "new_skills": ["tinkering"]}

    character: Id
    attributes: Attributes | None = None
    """All four scores, if the level changes any."""
    new_skills: Distinct[Skill] = ()
    new_incantations: Distinct[Name] = ()

    @classmethod
    def ready(cls, state: Trespasser, character: str | None) -> None:
        if character and state.present(character).level == MAX_LEVEL:
            raise Refused("max_level", f"{state.name(character)} is at the highest level.")

    def resolve(self, play: Play[Trespasser]) -> None:
        before = play.state.character(self.character)
        levelled = SheetChanged(
            character=before.id,
            cause="new level",
            level=before.level + 1,
            attributes=self.attributes,
            skills=tuple(dict.fromkeys(before.skills + self.new_skills)),
            incantations=tuple(dict.fromkeys(before.incantations + self.new_incantations)),
        )
        change_sheet(play, levelled)
        after = play.state.character(self.character)
        change(play, HpChanged, after.id, max(0, after.max_hp - before.max_hp), "new level")
        gained = max(0, after.max_endurance - before.max_endurance)
        change(play, EnduranceChanged, after.id, gained, "new level")
