import pytest

from domain.skysea.actions.jump_attack import JumpAttack
from domain.skysea.guide.terrain import SetTerrain
from tests.domain.skysea.cast import DUEL, asked, placed, pools, position, sheet

JUMP = JumpAttack(character="wandu", target="raider")
ABOVE = sheet(placed(DUEL, "wandu", zone="on_high"), "wandu", strength=0)


@pytest.mark.parametrize(("face", "life"), [(7, 9), (8, 5)])
def test_a_hit_at_minus_two_adds_core_strength_and_a_lethal_one_doubles_life_damage(face, life):
    result = sheet(ABOVE, "raider", max_life=9, life=9).when(JUMP, d8=[face])
    [harm] = [event for event in result.events if event.type == "skysea.foe_harmed"]
    assert harm.grace == 1 + 3
    assert pools(result.scene, "raider") == (0, life)
    assert position(result.scene, "wandu").zone == "fray"


def test_a_miss_is_a_fall_and_then_a_counter():
    scene = ABOVE.after(JUMP, d8=[5])
    assert (pools(scene, "wandu"), pools(scene, "raider")) == ((2, 3), (3, 3))
    assert asked(scene) == ("counter", "raider")


def test_the_fall_is_as_long_and_as_hard_as_the_terrain():
    scene = ABOVE.after(SetTerrain(heights=2, hard_ground=True), JUMP, d8=[5])
    assert pools(scene, "wandu") == (0, 0)


def test_it_goes_from_on_high_to_the_fray():
    DUEL.when(JUMP).then_refused("not_on_high")
    placed(ABOVE, "raider", zone="on_high").when(JUMP).then_refused("not_below")
