from domain.core.fields import Ruling
from domain.core.model import Text
from domain.core.play import Play
from domain.trespasser.dungeon.rounds import DungeonAction
from domain.trespasser.encounter.resolve import end_encounter
from domain.trespasser.narration import Narrated
from domain.trespasser.requirements import require_delve, require_party
from domain.trespasser.state import Trespasser


class Combat(DungeonAction):
    """Record a fight. It costs one action however long it ran, and closes any open encounter."""

    operation = "trespasser/dungeon/combat"
    example = {"result": "The ghouls are driven off."}

    result: Ruling[Text] = None

    @classmethod
    def ready(cls, state: Trespasser, character: str | None) -> None:
        require_delve(state)
        require_party(state)

    def perform(self, play: Play[Trespasser]) -> None:
        play.record(Narrated(action="fighting", text=self.result or "the fight is over"))

    def resolve(self, play: Play[Trespasser]) -> None:
        if play.state.encounter:
            self.perform(play)
            end_encounter(play, "fought", costs="combat")
        else:
            super().resolve(play)
