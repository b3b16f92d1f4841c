from domain.skysea.actions.help import Help
from domain.skysea.actions.stand_fast import StandFast
from domain.skysea.battle.rounds import NextSide
from domain.skysea.guide.terrain import SetTerrain
from tests.domain.skysea.cast import BATTLE, DUEL, focus, placed, pools, sheet

STAND = StandFast(character="wandu")


def test_one_strength_buys_all_grace_and_focus_equal_to_the_result():
    scene = sheet(DUEL, "wandu", grace=0).after(STAND, d6=[5])
    assert pools(scene, "wandu", "grace", "strength") == (4, 2)
    assert focus(scene, "wandu") == {"defense": 5}


def test_a_result_below_one_gives_grace_and_no_focus():
    scene = sheet(DUEL, "wandu", grace=0).after(StandFast(character="wandu", modifier=-2), d6=[1])
    assert (pools(scene, "wandu", "grace"), focus(scene, "wandu")) == (4, {})


def test_the_focus_is_lost_as_the_next_turn_begins():
    scene = DUEL.after(STAND, d6=[5]).after(NextSide())
    assert focus(scene, "wandu") == {"defense": 5}
    assert focus(scene.after(STAND, d6=[2]), "wandu") == {"defense": 2}
    assert focus(scene.after(NextSide()), "wandu") == {}


def test_it_can_be_helped():
    scene = BATTLE.after(STAND, d6=[1]).after(Help(character="matreyis"), d8=[7])
    assert focus(scene, "wandu") == {"defense": 7}


def test_refusals():
    sheet(DUEL, "wandu", strength=0).when(STAND).then_refused("no_strength")
    placed(DUEL, "wandu", unsteady=True).when(STAND).then_refused("no_footing")
    DUEL.after(SetTerrain(solid_ground=False)).when(STAND).then_refused("no_footing")
