"""The choice that a step offers, where it offers a real one."""

from typing import Literal, NamedTuple

from domain.core.words import listed, spoken
from domain.skysea.agenda import (
    Aiming,
    Countering,
    Dying,
    Focusing,
    Following,
    Harm,
    Landing,
    Slipping,
    Step,
)
from domain.skysea.character import Character
from domain.skysea.focus import crowded, described
from domain.skysea.harm import amounts
from domain.skysea.loadout import Loadout
from domain.skysea.rolling import holds_good
from domain.skysea.state import Skysea


def _actions(*names: str) -> tuple[str, ...]:
    return tuple(f"skysea/actions/{name}" for name in names)


FOLLOWING = {
    "grab": (*_actions("restrain", "shove"), "skysea/holds/disarm"),
    "outflank": _actions("attack", "grab"),
    "rush": (
        *_actions("attack", "grab", "jump-attack", "ranged-attack", "outflank", "evade"),
        *_actions("stand-fast", "deceive", "persuade", "improvise"),
        "skysea/items/pick-up",
        "skysea/recovery/treat-wounds",
    ),
}


class Question(NamedTuple):
    character: str
    text: str
    operations: tuple[str, ...]
    answered_by: Literal["gm", "character", "party"] = "character"


def question(state: Skysea, step: Step) -> Question | None:
    match step:
        case Aiming():
            return _protect(state, step)
        case Landing():
            return _help(state, step)
        case Countering():
            return _counter(state, step)
        case Harm() | Slipping() | Following() | Focusing() | Dying():
            return _own_choice(state, state.character(step.character), step)
    return None


def protector(state: Skysea, step: Aiming) -> Character | None:
    """The next ally who could take the attack. They are asked one at a time."""
    attempt = step.attempt
    if state.zone(attempt.target) != "fray" or not holds_good(state, attempt):
        return None
    near = (each for each in state.allies(attempt.target) if each.position.zone == "fray")
    return next((each for each in near if each.defense and each.id not in step.passed), None)


def helpers(state: Skysea, step: Landing) -> list[str]:
    attempt, id = step.attempt, step.attempt.character
    if not (step.open_to_help and holds_good(state, attempt)):
        return []
    if state.side(id) == "foes" and not (state.battle and state.settings.foes_help):
        return []
    allies = [each.id for each in state.allies(id) if each.id not in state.owing_effort]
    if state.battle is None:
        return allies
    # Sharing a zone counts as close, or nobody could ever Help with a Rush or a Survive.
    by_target = {other for target in attempt.targets for other in state.close_to(target)}
    near = (ally for ally in allies if state.zone(ally) == state.zone(id) or ally in by_target)
    return [ally for ally in near if ally in state.battle.due]


def _protect(state: Skysea, step: Aiming) -> Question | None:
    if (ally := protector(state, step)) is None:
        return None
    target, attacker = state.name(step.attempt.target), state.name(step.attempt.character)
    text = f"{ally.name} may spend 1 defense-focus to protect {target} from {attacker}."
    return Question(ally.id, text, _actions("spend-focus"))


def _help(state: Skysea, step: Landing) -> Question | None:
    if not (allies := helpers(state, step)):
        return None
    id = step.attempt.character
    text = f"{listed(map(state.name, allies), 'or')} may Help {state.name(id)}."
    return Question(id, text, _actions("help"), "party" if state.side(id) == "heroes" else "gm")


def _counter(state: Skysea, step: Countering) -> Question | None:
    character, foe = state.character(step.character), state.character(step.target)
    if not (character.standing and foe.standing and state.in_reach(character.id, foe.id)):
        return None
    ways = []
    if (
        state.stats[character.id].awareness or character.defense
    ) and not character.position.evading:
        ways.append("counterattack")
    if character.defense and Loadout(state, character.id).free_hands > 0:
        ways.append("shove")
    text = f"{character.name} may {listed(ways, 'or')} {foe.name}."
    return Question(character.id, text, _actions(*ways)) if ways else None


def _own_choice(state: Skysea, character: Character, step: Step) -> Question | None:
    id, name = character.id, character.name
    match step:
        case Dying() if character.status == "dying":
            return Question(id, f"{name} must roll to Survive.", _actions("survive"))
        case _ if not character.standing:
            return None
        case Harm() if character.defense and (step.grace or step.life):
            text = f"{name} may spend defense-focus against {amounts(step.grace, step.life)}."
            return Question(id, text, _actions("spend-focus"))
        case Slipping() if state.held_by(id) and state.stats[id].awareness:
            text = f"{name} may pay 1 awareness and beat {step.damage} to hang on."
            return Question(id, text, ("skysea/holds/hang-on",))
        case Following() if step.target is None or not state.character(step.target).out:
            operations = FOLLOWING[step.after]
            ways = listed((spoken(each.rpartition("/")[2]) for each in operations), "or")
            what = f"{ways} {state.name(step.target)}" if step.target else "take another action"
            return Question(id, f"{name} may now {what}.", operations)
        case Focusing() if crowded(character, step.focus):
            held = listed(map(described, (*character.focus, step.focus)), "or")
            return Question(id, f"{name} must give up {held}.", ("skysea/focus/drop",))
    return None
