import pytest

from tests.domain.five_rings.court import (
    INTRIGUE,
    SKIRMISH,
    op,
    setting,
    sheet,
    stance,
    terms,
)

AIM = op(
    "five-rings/intrigues/choose-objective", id="read", name="Read him", aim="read", target="ronin"
)
SCHEMING = INTRIGUE.after(AIM)


def test_momentum_meets_an_objective_whose_size_is_secret():
    result = SCHEMING.when(op("five-rings/actions/persuade", targets=["ronin"]), ring=[6, 6, 5, 5])
    objective = result.scene.known.fight.objectives["read"]
    assert (objective.momentum, objective.met, objective.needed) == (1 + 2 // 2, True, None)
    assert terms(result).tn is None


@pytest.mark.parametrize(
    ("skill", "status", "tn"),
    [("courtesy", 40, 1), ("courtesy", 39, 2), ("games", 39, 1), ("games", 20, 2)],
)
def test_a_skill_that_suits_the_listeners_status_lowers_the_tn(skill, status, tn):
    scene = SCHEMING.after(setting("botan", status=status))
    assert (
        terms(
            scene.when(
                op("five-rings/actions/persuade", targets=["botan"], skill=skill), ring=[1, 1]
            )
        ).tn
        == tn
    )


def test_the_hardest_of_several_targets_sets_the_tn():
    scene = SCHEMING.after(
        stance("air", "botan"),
        op("five-rings/actions/persuade", targets=["ronin", "botan"]),
        ring=[3, 1],
    )
    assert (scene.state.check.tn, scene.known.check.tn) == (2 + 1, None)


def test_it_needs_an_intrigue_and_a_listener():
    SKIRMISH.when(op("five-rings/actions/persuade", targets=["ronin"])).then_refused(
        "wrong_conflict"
    )
    INTRIGUE.when(op("five-rings/actions/persuade", targets=[])).then_refused("invalid_request")


def test_unmasking_discredits_and_is_once_a_scene():
    aim = op(
        "five-rings/intrigues/choose-objective",
        id="shame",
        name="Shame",
        aim="discredit",
        target="ronin",
    )
    unmask, upset = op("five-rings/characters/unmask", "ronin"), setting("ronin", strife=9)
    INTRIGUE.when(unmask).then_refused("not_compromised")
    scene = INTRIGUE.after(aim, upset, unmask)
    assert (scene.state.fight.objectives["shame"].met, sheet(scene, "ronin").strife) == (True, 0)
    scene.after(upset).when(unmask).then_refused("already_unmasked")


def test_the_gm_can_set_momentum():
    scene = SCHEMING.after(
        op("five-rings/intrigues/override-objective", objective="read", momentum=2, reason="Gift")
    )
    assert scene.state.fight.objectives["read"].met
