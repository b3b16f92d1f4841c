import pytest

from tests.domain.five_rings.court import (
    COURT,
    SKIRMISH,
    afflict,
    hit,
    op,
    setting,
    sheet,
    stance,
    terms,
)
from tests.support.scenes import player

MANUAL = COURT.after(setting(automatic=False))


def check(**more):
    return op("five-rings/checks/make", **{"skill": "melee", "ring": "fire", "tn": 2} | more)


def test_only_a_kept_explosion_earns_a_die_and_that_die_is_outside_the_limit():
    scene = MANUAL.after(check(), ring=[6, 5], skill=[12, 1])
    scene.when(op("five-rings/checks/keep", places=[0, 1, 2])).then_refused("keep_limit")
    scene.when(op("five-rings/checks/keep", places=[])).then_refused("keep_limit")
    scene = scene.after(op("five-rings/checks/keep", places=[1, 2]), skill=[8])
    result = scene.when(op("five-rings/checks/keep", places=[4]))
    assert "passes with 3 successes" in result.summary
    assert sheet(result.scene).strife == 0


def test_the_compromised_keep_no_strife_even_if_that_leaves_nothing():
    scene = MANUAL.after(setting(strife=9))
    rolled = scene.after(check(), ring=[4, 5], skill=[8, 1])
    rolled.when(op("five-rings/checks/keep", places=[0])).then_refused("compromised")
    assert "keeps nothing" in scene.when(check(), ring=[4, 6], skill=[6, 11]).summary


def test_seizing_the_moment_and_assistants_add_dice_and_keeps():
    result = COURT.when(check(seize=True, assistants=["botan"]), ring=[1] * 4, skill=[1, 1])
    assert (terms(result).limit, sheet(result.scene).void_points) == (4, 0)
    result.scene.when(check(seize=True)).then_refused("no_void_points")


def test_an_assistant_may_take_a_strife():
    scene = COURT.after(
        setting("botan", automatic=False), check(assistants=["botan"]), ring=[4, 4, 1], skill=[1, 1]
    )
    scene = scene.after(op("five-rings/checks/take-strife", "botan"))
    assert (sheet(scene).strife, sheet(scene, "botan").strife) == (1, 1)


def test_a_distinction_rerolls_up_to_two_and_an_adversity_two_successes():
    scene = MANUAL.after(check(traits=["keen"]), **hit(0))
    scene.when(op("five-rings/checks/reroll", places=[0, 1, 2])).then_refused("reroll_limit")
    assert (
        scene.after(op("five-rings/checks/reroll", places=[2]), skill=[12]).state.check.dice[2].face
        == 12
    )
    failed = COURT.after(check(traits=["lame"]), ring=[5, 5, 1, 1], skill=[1, 1])
    assert sheet(failed).void_points == 2
    assert terms(COURT.when(check(traits=["keen", "lame"]), **hit(2))).advantage is None


def test_a_passion_calms_and_an_anxiety_upsets():
    scene = COURT.after(check(traits=["fear"]), **hit(0))
    assert (sheet(scene).strife, sheet(scene).void_points) == (3, 2)
    assert sheet(scene.after(check(traits=["tea"]), **hit(0))).strife == 0


@pytest.mark.parametrize(
    ("ring", "strife", "damage"), [("fire", 2, 4), ("void", 0, 2), ("earth", 2, 2)]
)
def test_fire_turns_strife_into_bonus_and_void_ignores_it(ring, strife, damage):
    scene = SKIRMISH.after(
        stance(ring), op("five-rings/actions/strike", target="ronin"), ring=[4, 4], skill=[1, 1]
    )
    assert (sheet(scene).strife, sheet(scene, "ronin").fatigue) == (strife, damage)


def test_opportunities_are_spent_within_their_number_and_ring():
    scene = COURT.after(check(), ring=[3, 1], skill=[1, 1])
    provoke = {"on": "provoke", "target": "ronin"}
    scene.when(op("five-rings/checks/spend", spend=[{"on": "breathe"}])).then_refused("wrong_ring")
    scene.when(op("five-rings/checks/spend", spend=[{"on": "example"}])).then_refused(
        "too_few_opportunities"
    )
    assert sheet(scene.after(op("five-rings/checks/spend", spend=[provoke])), "ronin").strife == 2


def test_attuning_eases_the_next_check_and_a_wound_hinders_it():
    scene = COURT.after(
        check(ring="void", spend=[{"on": "attune", "ring": "fire"}]), ring=[3, 1], skill=[1, 1]
    )
    scene = scene.after(afflict("severely_wounded", ring="fire"))
    assert terms(scene.when(check(), **hit(0))).tn == 2 - 1 + 3


def test_in_a_conflict_the_ring_is_the_stances():
    SKIRMISH.when(check()).then_refused("wrong_stance")


def test_observed_strife_is_told_only_to_the_rollers_player():
    def audience(result):
        return next(s.entry.audience for s in result.steps if s.entry.type.endswith("observed"))

    observe = [{"on": "observe", "target": "ronin"}]
    rolled = COURT.after(check(ring="air"), ring=[3, 1], skill=[1, 1])
    spend = op("five-rings/checks/spend", spend=observe)
    assert audience(rolled.when(spend, by=player("aki"))) == ("player",)
    helped = check(ring="air", spend=observe, assistants=["botan"])
    rolled = COURT.after(setting("botan", automatic=False), helped, ring=[3, 4, 1], skill=[1, 1])
    share = op("five-rings/checks/take-strife", "botan")
    assert audience(rolled.when(share, by=player("botan"))) == "gm"
