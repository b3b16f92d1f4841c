import pytest

from domain.skysea.actions.attack import Attack
from domain.skysea.actions.grab import Grab
from domain.skysea.actions.shove import Shove
from tests.domain.skysea.cast import (
    AMBUSH,
    BATTLE,
    DUEL,
    HELD,
    RAIDERS_TURN,
    asked,
    focus,
    guarding,
    placed,
    pools,
    position,
    status,
)
from tests.support.scenes import player

GRAB = Grab(character="wandu", target="raider")
SHOVE = Shove(character="wandu")
CLIFF = Shove(character="wandu", hazard="the cliff")
GRABBED = DUEL.after(GRAB, d8=[4])


@pytest.mark.parametrize(("face", "grace", "close"), [(3, 3, ["raider"]), (4, 1, [])])
def test_beating_strength_takes_two_grace_and_parts_them(face, grace, close):
    scene = GRABBED.after(SHOVE, d6=[face])
    assert (pools(scene, "raider", "grace"), scene.state.close_to("wandu")) == (grace, close)


def test_it_breaks_a_hold_on_oneself_or_on_another():
    assert HELD.after(SHOVE, d6=[4]).state.holds == ()
    rescue = placed(BATTLE, "raider", holding=["chom"]).after(GRAB, d8=[4])
    assert rescue.after(SHOVE, d6=[4]).state.holds == ()


def test_off_a_cliff_has_minus_two_and_adds_a_fall():
    assert pools(GRABBED.after(CLIFF, d6=[5]), "raider") == (3, 3)
    high = placed(placed(DUEL, "wandu", zone="on_high"), "raider", zone="on_high")
    scene = high.after(GRAB, d8=[4]).after(CLIFF, d6=[6])
    assert (pools(scene, "raider"), position(scene, "raider").zone) == ((0, 2), "fray")


def test_the_guide_says_what_a_players_hazard_does():
    waiting = GRABBED.after(CLIFF, by=player("wandu"))
    scene = waiting.after(Shove(character="wandu", hazard="the edge", bottomless=True), d6=[6])
    assert (status(scene, "raider"), asked(scene)) == ("dead", None)
    scene = waiting.after(Shove(character="wandu", hazard="coals", damage={"life": 2}), d6=[6])
    assert pools(scene, "raider") == (1, 1)


def test_as_a_counter_it_takes_a_focus_and_no_grab_and_ends_the_chain():
    stab = Attack(character="raider", target="wandu")
    scene = guarding(RAIDERS_TURN, "wandu", 2).after(stab, d6=[1]).after(SHOVE, d6=[4])
    assert (focus(scene, "wandu"), asked(scene)) == ({"defense": 1}, None)
    assert (pools(scene, "raider", "grace"), pools(scene, "wandu", "awareness")) == (1, 3)


def test_refusals():
    DUEL.when(SHOVE).then_refused("no_grab")
    GRABBED.when(Shove(character="wandu", bottomless=True)).then_refused("invalid_request")
    full_hands = guarding(AMBUSH, "chom", 1).after(
        Attack(character="raider", target="chom"), d6=[1]
    )
    full_hands.when(Shove(character="chom")).then_refused("prompt_open")
