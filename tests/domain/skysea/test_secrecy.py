from domain.skysea.actions.attack import Attack
from domain.skysea.actions.outflank import Outflank
from domain.skysea.battle.rounds import PassTurn
from domain.skysea.characters.create import CreateCharacter
from domain.skysea.characters.override import OverrideCharacter
from tests.domain.skysea.cast import DUEL, RAIDER, RAIDERS_TURN, cast, sheet
from tests.support.scenes import player


def seen(result):
    return [step.event if step.entry.public else "sealed" for step in result.steps]


def test_foes_with_different_numbers_arrive_alike():
    gear = [{"name": "spear", "life_damage": 9}, "light armor"]
    mighty = RAIDER | {
        "life": 50,
        "guard": 9,
        "gear": gear,
        "abilities": [{"id": "rage", "die": 8}],
    }
    one, other = (cast().when(CreateCharacter(**each)) for each in (RAIDER, mighty))
    assert seen(one) == seen(other)


def test_a_hit_does_not_show_whether_there_was_grace_left_to_take():
    strike = Attack(character="wandu", target="raider")
    drained = sheet(DUEL, "raider", grace=0, guard=9)
    assert seen(DUEL.when(strike, d8=[4])) == seen(drained.when(strike, d8=[4]))


def test_a_pass_does_not_show_whether_anything_came_back():
    worn, rest = sheet(RAIDERS_TURN, "raider", grace=1), PassTurn(character="raider")
    assert seen(RAIDERS_TURN.when(rest)) == seen(worn.when(rest))


def test_an_override_of_a_foes_numbers_is_sealed_with_its_reason():
    override = OverrideCharacter(character="raider", life=1, reason="It is down to 1.")
    assert seen(DUEL.when(override)) == ["sealed", "sealed"]


def test_a_player_who_runs_a_foe_is_not_told_which_number_is_short():
    dazed = sheet(RAIDERS_TURN, "raider", awareness=0)
    outflank = Outflank(character="raider", target="wandu")
    dazed.when(outflank, by=player("raider")).then_refused("ask_the_gm")
