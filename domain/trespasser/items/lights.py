"""Lighting torches and lanterns, and putting them out."""

from domain.core.model import Id
from domain.core.play import Play
from domain.core.refusals import Refused
from domain.trespasser.gear import LIGHTS, Item
from domain.trespasser.inventory import ItemMoved, LightChanged, moved
from domain.trespasser.items.handling import ItemAction
from domain.trespasser.requirements import require_carried
from domain.trespasser.state import Trespasser


def _light(state: Trespasser, character: str, id: str | None, *, lit: bool) -> Item:
    """The named light, or else one in hand, or else the worst."""
    carried = [item for kind in LIGHTS for item in state.loadout(character).of_kind(kind)]
    named = [require_carried(state, character, id)] if id else carried
    fitting = [item for item in named if item.kind in LIGHTS and item.lit == lit]
    if not fitting:
        what = f"{'burning' if lit else 'unlit'} torch or lantern"
        detail = f"That is no {what}." if id else f"{state.name(character)} has no {what}."
        raise Refused("no_light", detail)
    return min(fitting, key=lambda item: item.place != "hand")


class Light(ItemAction):
    """Light a torch or a lantern, which takes a hand. It may run out as a dungeon round ends."""

    operation = "trespasser/items/light"
    example = {"character": "ash"}

    item: Id | None = None

    @classmethod
    def ready(cls, state: Trespasser, character: str | None) -> None:
        super().ready(state, character)
        if character:
            _light(state, character, None, lit=False)

    def check(self, state: Trespasser) -> None:
        item = _light(state, self.character, self.item, lit=False)
        state.loadout(self.character).require_fit(moved(item, self.character, "hand"))

    def resolve(self, play: Play[Trespasser]) -> None:
        item = _light(play.state, self.character, self.item, lit=False)
        if item.place != "hand":
            play.record(ItemMoved(item=item.id, character=self.character, place="hand"))
        play.record(LightChanged(character=self.character, item=item.id, lit=True))


class Douse(ItemAction):
    """Put a light out. It can be lit again."""

    operation = "trespasser/items/douse"
    example = {"character": "ash"}

    item: Id | None = None

    @classmethod
    def ready(cls, state: Trespasser, character: str | None) -> None:
        super().ready(state, character)
        if character:
            _light(state, character, None, lit=True)

    def check(self, state: Trespasser) -> None:
        _light(state, self.character, self.item, lit=True)

    def resolve(self, play: Play[Trespasser]) -> None:
        item = _light(play.state, self.character, self.item, lit=True)
        play.record(LightChanged(character=self.character, item=item.id, lit=False))
