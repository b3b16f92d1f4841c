from domain.skysea.actions.attack import Attack
from domain.skysea.system import SYSTEM
from projections.core.available import availability
from tests.domain.skysea.cast import DUEL, HOLDING, PARTY, placed, sheet
from tests.support.scenes import GM, player


def test_a_heros_sheet_has_current_and_core_values():
    chom = sheet(PARTY, "chom", grace=1).view("characters", player())["chom"]
    assert chom["numbers"]["grace"] == {"current": 1, "core": 3}
    assert [item["place"] for item in chom["gear"]] == ["hand", "hand", "worn"]
    assert (chom["free_hands"], chom["attitude"]) == (0, None)


def test_players_see_what_a_foe_carries_and_none_of_its_numbers():
    raider = PARTY.view("characters", player())["raider"]
    assert (raider["numbers"], raider["life"], raider["deathmarks"]) == (None, None, None)
    assert [(item["name"], item["numbers"]) for item in raider["gear"]] == [
        ("spear", None),
        ("light armor", None),
    ]


def test_the_battle_shows_turns_holds_and_prompts_alike_to_everyone():
    scene = HOLDING.after(Attack(character="wandu", target="raider"), d8=[1], d6=[1])
    view = scene.view("combat", player())
    assert view == scene.view("combat")
    assert [(each["id"], each["acted"], each["close_to"]) for each in view["fighters"]] == [
        ("wandu", True, ["raider"]),
        ("raider", False, ["wandu"]),
    ]
    assert view["holds"] == [{"holder": "wandu", "held": "raider"}]
    assert [each["id"] for each in view["prompts"]] == ["counter-raider"]


def test_outside_battle_there_is_no_round():
    view = PARTY.view("combat")
    assert (view["active"], view["round"], view["fighters"]) == (False, None, [])


def test_melee_is_not_offered_to_someone_with_no_foe_in_reach():
    offers = availability(SYSTEM, placed(DUEL, "wandu", zone="on_high").ledger, GM, "wandu")
    codes = {each.name: each.code for each in offers}
    assert {codes[name] for name in ("attack", "grab", "outflank")} == {"out_of_reach"}
    assert codes["jump attack"] is None
