"""The rules of a fight that a table may want different."""

from typing import Annotated, Literal

from pydantic import Field

from domain.core.model import Model


class CombatSettings(Model):
    action_points: Annotated[int, Field(ge=1, le=10)] = 3
    """How many a turn has."""
    repeat_actions: bool = True
    """A character may take the same action more than once in a turn."""
    defense_ties: Literal["defender", "attacker"] = "defender"
    """Who wins when a guard or resist check equals the foe's accuracy."""
    players_roll_defense: bool = False
    """A foe's attack always waits for its target to roll."""
