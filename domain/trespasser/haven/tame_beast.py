from domain.core.clocks import tick
from domain.core.model import Id
from domain.core.play import Play
from domain.core.refusals import Refused, find
from domain.trespasser.checks import Ability
from domain.trespasser.downtime.supplies import require_supply, spend_supply
from domain.trespasser.haven.activity import HavenCheck
from domain.trespasser.state import Trespasser

GENTLING = Ability(attribute="spirit", skill="nature")


class TameBeast(HavenCheck):
    """Spend an ingredient and roll Spirit and Nature to win over a captured creature.

    Success fills a segment of its taming clock, and each spark another.
    """

    operation = "trespasser/haven/tame-beast"
    example = {"character": "bryn", "beast": "wolf"}

    beast: Id

    @classmethod
    def ready(cls, state: Trespasser, character: str | None) -> None:
        super().ready(state, character)
        if all(beast.tamed for beast in state.beasts.values()):
            raise Refused("no_beast", "The party holds no wild beast; capture one first.")
        require_supply(state, character, "ingredient")

    def check(self, state: Trespasser) -> None:
        if (beast := find(state.beasts, self.beast, "beast")).tamed:
            raise Refused("already_tamed", f"The party has already tamed {beast.name}.")

    def perform(self, play: Play[Trespasser]) -> None:
        spend_supply(play, self.character, "ingredient", "taming")
        clock = play.state.beasts[self.beast].clock
        tick(play, clock, self.make_check(play, GENTLING).gain, "taming")
