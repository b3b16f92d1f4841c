from domain.core.game import Game, Prompt
from projections.core.view import View


def render(state: Game) -> list[Prompt]:
    """The questions that hold up the scene, who may answer each, and with which operations."""
    return list(state.prompts.values())


VIEW = View("prompts", Prompt, render, many=True)
