from domain.skysea.actions.attack import Attack
from domain.skysea.actions.grab import Grab
from domain.skysea.actions.outflank import Outflank
from tests.domain.skysea.cast import ALONE, DUEL, HOLDING, asked, fighting, placed, pools, sheet

OUTFLANK = Outflank(character="wandu", target="raider")
BEHIND = DUEL.after(OUTFLANK, d8=[4])


def test_success_earns_an_attack_at_plus_three_with_no_counter():
    scene = BEHIND.after(Attack(character="wandu", target="raider"), d8=[3])
    assert (pools(scene, "raider"), asked(scene)) == ((2, 1), None)
    assert pools(scene, "wandu", "awareness") == 2


def test_a_grab_that_follows_has_no_counter_even_if_it_misses():
    assert (
        asked(BEHIND.after(Grab(character="wandu", target="raider", modifier=-2), d8=[1])) is None
    )


def test_failure_is_a_miss_with_no_attack_die_that_the_foe_may_counter():
    scene = DUEL.after(OUTFLANK, d8=[3])
    assert (pools(scene, "raider"), asked(scene)) == ((3, 3), ("counter", "raider"))


def test_refusals():
    sheet(DUEL, "wandu", awareness=0).when(OUTFLANK).then_refused("no_awareness")
    placed(DUEL, "raider", zone="beyond").when(OUTFLANK).then_refused("out_of_reach")
    HOLDING.when(OUTFLANK).then_refused("in_hold")
    two = fighting(ALONE, "raider", "elder").after(OUTFLANK, d8=[4])
    two.when(Attack(character="wandu", target="elder")).then_refused("wrong_target")
