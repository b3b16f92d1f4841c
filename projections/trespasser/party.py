from domain.core.model import Model
from domain.trespasser.encounter.state import Approach, Reaction, Side, Source
from domain.trespasser.state import Scene, Trespasser
from projections.core.view import View, showing
from projections.trespasser.items import ItemView, item_views


class EncounterView(Model):
    source: Source
    asleep: bool
    creatures: str | None
    reaction: Reaction | None
    distance: int | None
    advantage: Side | None
    """The side that won surprise, and so picks the approach."""
    may_ambush: bool
    approach: Approach | None


class PartyView(Model):
    scene: Scene
    present: list[str]
    target_number: int
    """For a check that names none."""
    pile: list[ItemView]
    encounter: EncounterView | None


def encounter_view(state: Trespasser) -> EncounterView | None:
    return showing(EncounterView, state.encounter) if state.encounter else None


def render(state: Trespasser) -> PartyView:
    """Where the party is, who is with it, and the items in its pile."""
    return PartyView(
        scene=state.scene,
        present=[character.id for character in state.party],
        target_number=state.target_number,
        pile=item_views(item for item in state.items.values() if item.holder is None),
        encounter=encounter_view(state),
    )


VIEW = View("party", PartyView, render)
