from domain.skysea.actions.attack import Attack
from domain.skysea.actions.help import Help
from domain.skysea.actions.survive import Survive
from domain.skysea.battle.rounds import NextSide, PassTurn
from tests.domain.skysea.cast import (
    ALONE,
    BATTLE,
    DUEL,
    RAIDERS_TURN,
    asked,
    declined,
    pools,
    sheet,
    status,
)

SURVIVE = Survive(character="wandu")
STAB = Attack(character="raider", target="wandu")
DYING = sheet(DUEL, "wandu", life=0, deathmarks=2)


def test_beating_the_deathmarks_gives_one_life_and_one_more_mark():
    scene = DYING.after(SURVIVE, d6=[3])
    assert pools(scene, "wandu", "life", "deathmarks") == (1, 3)
    assert (status(scene, "wandu"), scene.state.battle.side) == ("standing", "foes")


def test_a_tie_is_death_unless_the_soul_has_somewhere_to_go():
    scene = DYING.after(SURVIVE, d6=[2])
    assert status(scene, "wandu") == "dead"
    assert status(sheet(scene, "wandu", dead=False, life=1), "wandu") == "standing"


def test_death_waits_for_help():
    scene = sheet(BATTLE, "wandu", life=0, deathmarks=2).after(SURVIVE, d6=[1])
    assert status(scene, "wandu") == "dying"
    assert status(scene.after(Help(character="chom"), d6=[3]), "wandu") == "standing"
    assert status(declined(scene), "wandu") == "dead"


def test_damage_past_no_life_becomes_deathmarks_and_with_none_there_is_no_roll():
    stable = sheet(RAIDERS_TURN, "wandu", life=2).after(STAB, d6=[6])
    stable.when(SURVIVE).then_refused("not_dying")
    dying = stable.after(STAB, d6=[6])
    assert (status(stable, "wandu"), status(dying, "wandu")) == ("stable", "dying")
    assert pools(dying, "wandu", "deathmarks") == 2


def test_it_must_be_their_next_turn():
    DYING.when(PassTurn(character="wandu")).then_refused("down")
    DYING.when(NextSide()).then_refused("must_survive")
    sheet(RAIDERS_TURN, "wandu", life=0, deathmarks=1).when(SURVIVE).then_refused("not_your_turn")


def test_outside_battle_it_is_due_at_once_and_declining_still_rolls():
    scene = sheet(ALONE, "wandu", life=0, deathmarks=1)
    assert asked(scene) == ("survive", "wandu")
    assert status(declined(scene, d6=[1]), "wandu") == "dead"
    assert asked(sheet(scene, "wandu", life=1)) is None


def test_a_foe_survives_only_under_the_hero_rules():
    scene = sheet(ALONE, "raider", life=0, deathmarks=1)
    assert status(scene, "raider") == "defeated"
    result = sheet(scene, "raider", hero_rules=True).when(Survive(character="raider"), d6=[2])
    assert (status(result.scene, "raider"), result.rolls[0].target) == ("standing", None)
