from domain.trespasser.combat.override import OverrideFight, OverrideFighter
from domain.trespasser.combat.override_foe import OverrideFoe
from tests.domain.trespasser.combat.field import ASHS_TURN, EARLY, WHY, fighter, states


def test_the_round_and_the_open_turn_can_be_set():
    fight = ASHS_TURN.after(OverrideFight(round=4, peril=12, movement=2, reason=WHY)).state.fight
    assert (fight.round, fight.peril, fight.turn.movement) == (4, 12, 2)
    EARLY.when(OverrideFight(movement=2, reason=WHY)).then_refused("no_turn")
    EARLY.when(OverrideFight(reason=WHY)).then_refused("invalid_request")


def test_a_phase_with_no_turns_is_passed_over():
    fight = ASHS_TURN.after(OverrideFight(phase="late", reason=WHY), d6=[1, 1]).state.fight
    assert (fight.round, fight.phase, fight.turn) == (2, "initiative", None)


def test_cover_can_be_taken_away():
    scene = fighter(EARLY, cover="crate").after(
        OverrideFighter(character="ash", cover=False, reason=WHY)
    )
    assert scene.state.fight.fighters["ash"].cover is None


def test_a_foes_numbers_and_the_reason_stay_secret():
    result = EARLY.when(OverrideFoe(foe="ghoul-1", guard=18, max_hp=7, reason="It is the chief."))
    foe = result.state.fight.foes["ghoul-1"]
    assert (foe.defense("guard"), foe.hp) == (18, 7)
    assert not any(step.entry.public for step in result.steps)


def test_a_foe_falls_at_zero_and_needs_hit_points_to_rise():
    down = EARLY.after(OverrideFoe(foe="ghoul-1", hp=0, reason=WHY))
    assert down.known.fight.foes["ghoul-1"].status == "down"
    down.when(OverrideFoe(foe="ghoul-1", status="standing", reason=WHY)).then_refused(
        "invalid_request"
    )
    down.when(OverrideFoe(foe="ghoul-1", hp=21, reason=WHY)).then_refused("invalid_request")
    risen = OverrideFoe(
        foe="ghoul-1",
        status="standing",
        hp=1,
        turns=["enemy"],
        states=[{"name": "slow"}],
        reason=WHY,
    )
    scene = down.after(risen)
    assert ("ghoul-1" in scene.state.fight.due_in("enemy"), states(scene, "ghoul-1")) == (
        True,
        {"slow": 1},
    )
