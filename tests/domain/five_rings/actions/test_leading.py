import pytest

from tests.domain.five_rings.court import (
    MASS_BATTLE,
    SKIRMISH,
    decline,
    effects,
    end,
    op,
    setting,
)

ASSAULT = op("five-rings/actions/assault", target="ronin")


def test_an_assault_costs_command_and_the_bonus_less_fortification():
    assert MASS_BATTLE.after(ASSAULT, ring=[6, 5, 5]).state.fight.armies["foes"].casualties == 2
    held = op(
        "five-rings/battles/override-position", position="hill", held_by="ronin", reason="Dug in"
    )
    assert (
        MASS_BATTLE.after(held, ASSAULT, ring=[6, 5, 5]).state.fight.armies["foes"].casualties == 1
    )


def test_a_rally_assists_even_when_it_fails():
    scene = MASS_BATTLE.after(
        op("five-rings/battles/override-army", army="party", panic=3, reason="Rain")
    )
    rally = op("five-rings/actions/rally", target="botan")
    assert effects(scene.when(rally, ring=[1, 1], skill=[1])) == ["check_failed", "done"]
    assert scene.after(rally, ring=[5, 5], skill=[1]).state.fight.armies["party"].panic == 1


def test_a_position_is_held_until_it_is_left_or_another_action_is_taken():
    scene = MASS_BATTLE.after(op("five-rings/actions/reinforce", position="hill"), ring=[5, 5])
    assert scene.state.borne("guard", "aki")[0].amount == 1
    assert scene.state.fight.held_by("aki")
    assert not scene.after(op("five-rings/battles/leave-position")).state.fight.held_by("aki")
    scene = scene.after(*end("aki", "ronin", "botan"), ASSAULT, ring=[1, 1])
    assert not scene.state.fight.held_by("aki")


def test_a_refused_challenge_spreads_panic():
    scene = MASS_BATTLE.after(
        op("five-rings/actions/challenge", target="ronin"), ring=[5, 1], skill=[1]
    )
    assert scene.after(decline(scene)).state.fight.armies["foes"].panic == 3


def test_sides_alternate_from_the_one_that_the_higher_commander_picks():
    scene = MASS_BATTLE.after(setting(automatic=False), *end("botan"))
    scene.when(op("five-rings/turns/end")).then_refused("not_your_turn")
    scene = scene.after(*end("ronin", "aki"), op("five-rings/battles/choose-side", army="foes"))
    assert scene.view("combat")["conflict"]["up"] == ["ronin"]


@pytest.mark.parametrize(
    ("toll", "over"), [({"casualties": 3}, False), ({"casualties": 4}, True), ({"panic": 5}, True)]
)
def test_an_army_breaks_at_the_end_of_the_round(toll, over):
    scene = MASS_BATTLE.after(
        op("five-rings/battles/override-army", army="foes", reason="Fire", **toll)
    )
    assert (scene.after(*end("aki", "ronin", "botan")).state.conflict is None) == over


def test_refusals():
    MASS_BATTLE.when(op("five-rings/actions/assault", target="botan")).then_refused("bad_target")
    MASS_BATTLE.when(op("five-rings/actions/rally", target="ronin")).then_refused("bad_target")
    MASS_BATTLE.when(op("five-rings/actions/reinforce", position="ford")).then_refused(
        "unknown_position"
    )
    SKIRMISH.when(ASSAULT).then_refused("wrong_conflict")
