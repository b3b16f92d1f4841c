from typing import Annotated

from pydantic import Field

from domain.core.model import Model

MAX_TRAVEL_ACTIONS = 10


class TravelSettings(Model):
    travel_actions: Annotated[int, Field(ge=1, le=MAX_TRAVEL_ACTIONS)] = 3
    """How many of Advance, Camp and Night's Rest fit in a day."""
    wayfinding: bool = False
    """An advance off the road can lose its way."""
    zero_endurance_blocks_healing: bool = False
    """A night's rest restores no hit points to a character with no endurance."""
