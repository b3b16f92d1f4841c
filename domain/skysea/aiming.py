"""What an attack's final target does to its roll."""

from domain.core.dice.rolls import modifiers
from domain.skysea.advantage import edge
from domain.skysea.agenda import Attempt, Throwing
from domain.skysea.state import Skysea


def aimed(state: Skysea, attempt: Attempt) -> Throwing:
    id, target = attempt.character, state.character(attempt.target)
    good, bad, cover = list(attempt.advantage), list(attempt.disadvantage), 0
    if target.id in state.held_by(id):
        good.append(edge("brace"))
    if id in state.held_by(target.id):
        bad.append(edge("brace"))
    if id in target.position.evading:
        bad.append(edge("maneuver"))
    if attempt.action == "ranged-attack":
        cover = state.settings.cover_penalty * target.position.cover
        if state.zone(id) == "on_high" != target.position.zone:
            good.append(edge("maneuver"))
    terms = {
        "advantage": tuple(good),
        "disadvantage": tuple(bad),
        "modifiers": (*attempt.modifiers, *modifiers(cover=-cover)),
    }
    return Throwing(attempt=attempt.model_copy(update=terms))
