import pytest

from domain.skysea.actions.improvise import Improvise
from tests.domain.skysea.cast import ALONE, DUEL, asked, declined, focus
from tests.support.scenes import player


def trying(**more):
    return Improvise(**{"character": "wandu", "intent": "Scout ahead"} | more)


@pytest.mark.parametrize(
    ("intent", "die", "size"),
    [
        ("Scout ahead", "maneuver", "d8"),
        ("Rally the crew", "compel", "d6"),
        ("Hold the gate", "brace", "d6"),
        ("Swim", "move", "d8"),
    ],
)
def test_the_guide_picks_the_die_and_it_is_average_by_default(intent, die, size):
    [roll] = ALONE.when(trying(intent=intent, die=die), **{size: [4]}).rolls
    assert (roll.target.value, roll.outcome) == (3, "success")


@pytest.mark.parametrize(
    ("terms", "threshold"),
    [
        ({"difficulty": "easy"}, 2),
        ({"difficulty": "hard"}, 5),
        ({"difficulty": "very_hard"}, 7),
        ({"threshold": 6}, 6),
    ],
)
def test_a_tie_fails(terms, threshold):
    action = trying(die="move", **terms)
    outcomes = [ALONE.when(action, d8=[threshold + n]).rolls[0].outcome for n in (0, 1)]
    assert outcomes == ["failure", "success"]


def test_it_can_build_focus_of_any_type():
    spell = trying(die="compel", focus={"type": "storm", "expires": "rest"})
    assert focus(ALONE.after(spell, d6=[5]), "wandu") == {"storm": 5}


def test_a_player_waits_for_the_guide_and_spends_nothing_meanwhile():
    waiting = DUEL.after(trying(), by=player("wandu"))
    assert asked(waiting) == ("ruling", "wandu")
    assert declined(waiting).state == DUEL.state
    assert waiting.after(trying(die="move"), d8=[4]).state.battle.side == "foes"


def test_refusals():
    ALONE.when(trying(die="move"), by=player("wandu")).then_refused("gm_field")
    for terms in (
        {},
        {"die": "move", "threshold": 0, "difficulty": "hard"},
        {"die": "move", "focus": {"type": "defense", "expires": "rest"}},
    ):
        ALONE.when(trying(**terms)).then_refused("invalid_request")
