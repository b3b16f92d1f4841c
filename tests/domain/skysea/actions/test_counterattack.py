from domain.skysea.actions.attack import Attack
from domain.skysea.actions.counterattack import Counterattack
from tests.domain.skysea.cast import (
    AMBUSH,
    DUEL,
    RAIDERS_TURN,
    asked,
    declined,
    focus,
    guarding,
    pools,
    sheet,
)

STAB = Attack(character="raider", target="wandu")
ATTACKED = RAIDERS_TURN.after(STAB, d6=[1])


def test_it_costs_an_awareness_and_strikes_back():
    scene = ATTACKED.after(Counterattack(character="wandu"), d8=[6])
    assert pools(scene, "wandu", "awareness") == 2
    assert pools(scene, "raider") == (2, 1)
    assert asked(scene) == ("counter", "raider")
    assert declined(scene).view("combat")["to_act"] == ["wandu"]


def test_the_chain_runs_until_the_one_due_to_answer_has_no_awareness():
    scene = ATTACKED
    for _ in range(3):
        scene = scene.after(Counterattack(character="wandu"), d8=[1])
        scene = scene.after(Counterattack(character="raider"), d6=[1])
    assert asked(scene) is None
    assert (pools(scene, "wandu", "awareness"), pools(scene, "raider", "awareness")) == (0, 0)


def test_defense_focus_makes_it_free():
    scene = guarding(sheet(RAIDERS_TURN, "wandu", awareness=0), "wandu", 2).after(STAB, d6=[1])
    scene.when(Counterattack(character="wandu")).then_refused("no_awareness")
    scene = scene.after(Counterattack(character="wandu", with_focus=True), d8=[1])
    assert focus(scene, "wandu") == {"defense": 1}


def test_damage_lands_first_so_the_fallen_cannot_counter():
    assert asked(sheet(RAIDERS_TURN, "wandu", life=2).after(STAB, d6=[6])) is None


def test_only_the_one_attacked_may_counter():
    DUEL.when(Counterattack(character="wandu")).then_refused("no_prompt")
    AMBUSH.after(STAB, d6=[1]).when(Counterattack(character="chom")).then_refused("no_prompt")
    ATTACKED.when(Counterattack(character="wandu", with_focus=True)).then_refused("no_focus")
