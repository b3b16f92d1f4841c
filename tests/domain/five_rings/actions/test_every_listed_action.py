import pytest

from tests.domain.five_rings.court import (
    BLANK,
    COURT,
    DUEL,
    INTRIGUE,
    MASS_BATTLE,
    SKIRMISH,
    afflict,
    effects,
    end,
    op,
    setting,
    stance,
)

# For each: where it is legal, a conflict that it has no place in, and its details.
LISTED = {
    "assist": (SKIRMISH, DUEL, {"target": "botan"}),
    "calming-breath": (SKIRMISH, MASS_BATTLE, {}),
    "challenge": (SKIRMISH, INTRIGUE, {"target": "ronin"}),
    "guard": (SKIRMISH, DUEL, {}),
    "maneuver": (SKIRMISH, DUEL, {"relative_to": "ronin", "with_check": True}),
    "prepare-item": (SKIRMISH, INTRIGUE, {"item": "yari", "handling": "prepare"}),
    "strike": (SKIRMISH, MASS_BATTLE, {"target": "ronin"}),
    "wait": (SKIRMISH, DUEL, {"event": "Dusk", "then": "strike"}),
    "persuade": (INTRIGUE, DUEL, {"targets": ["ronin"]}),
    "center": (DUEL.after(stance("void")), SKIRMISH, {"skill": "melee"}),
    "predict": (DUEL, INTRIGUE, {"predicts": "air"}),
    "assault": (MASS_BATTLE, DUEL, {"target": "ronin"}),
    "rally": (MASS_BATTLE, SKIRMISH, {"target": "botan"}),
    "reinforce": (MASS_BATTLE, SKIRMISH, {"position": "hill"}),
    "unique-action": (SKIRMISH, None, {"intent": "Shout", "types": [], "skill": "games", "tn": 1}),
}
CHECKLESS = {"assist", "calming-breath", "prepare-item", "wait", "center", "predict"}


def declaring(name):
    return op(f"five-rings/actions/{name}", **LISTED[name][2])


@pytest.mark.parametrize("name", LISTED)
def test_it_takes_the_right_conflict_and_the_turn_of_someone_awake(name):
    scene, elsewhere, _ = LISTED[name]
    action = declaring(name)
    COURT.when(action).then_refused("no_conflict")
    if elsewhere:
        elsewhere.when(action).then_refused("wrong_conflict")
    scene.after(*end("aki")).when(action).then_refused("not_your_turn")
    scene.after(afflict("unconscious")).when(action).then_refused("unconscious")


@pytest.mark.parametrize("name", LISTED)
def test_the_incapacitated_can_take_it_only_if_it_has_no_check(name):
    dice = {"skill": [BLANK] * 2} if name == "center" else {}
    result = LISTED[name][0].after(setting(fatigue=9)).when(declaring(name), **dice)
    assert (result.refusal and result.refusal.code) == (
        None if name in CHECKLESS else "incapacitated"
    )


@pytest.mark.parametrize(
    ("name", "need"),
    [
        ("assist", "communication"),
        ("challenge", "communication"),
        ("maneuver", "path"),
        ("strike", "sight"),
        ("strike", "path"),
        ("persuade", "communication"),
        ("predict", "sight"),
        ("assault", "path"),
        ("rally", "communication"),
        ("reinforce", "path"),
    ],
)
def test_a_block_stops_it(name, need):
    block = op("five-rings/conflicts/set-ground", blocks=[{"need": need, "character": "aki"}])
    LISTED[name][0].after(block).when(declaring(name)).then_refused(f"no_{need}")


@pytest.mark.parametrize(
    ("name", "ranks"),
    [("challenge", 1), ("guard", 0), ("persuade", 0), ("assault", 0), ("reinforce", 0)],
)
def test_a_failure_changes_nothing_but_spends_the_action(name, ranks):
    result = LISTED[name][0].when(declaring(name), ring=[BLANK] * 2, skill=[BLANK] * ranks)
    assert set(effects(result)) == {"check_failed"}
    assert (result.state.lasting, len(result.state.fight.turn.taken)) == ({}, 1)
