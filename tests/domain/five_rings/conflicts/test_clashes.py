from tests.domain.five_rings.court import (
    BLANK,
    MASS_BATTLE,
    SKIRMISH,
    asked,
    decline,
    end,
    op,
    setting,
    sheet,
)


def challenged(scene):
    return scene.after(
        op("five-rings/actions/challenge", target="ronin"), ring=[5, 5], skill=[BLANK]
    )


def clashing(scene, *turns):
    scene = challenged(scene).after(op("five-rings/challenges/accept", "ronin"), *end(*turns))
    while ("bid",) in [each[:1] for each in asked(scene)]:
        scene = scene.after(decline(scene))
    return scene


CLASH = clashing(SKIRMISH, "aki", "ronin", "botan")


def test_a_refusal_is_told_and_upsets_only_allies_with_less_glory():
    scene = SKIRMISH.after(*end("aki"), setting("botan", glory=39))
    challenge = op("five-rings/actions/challenge", "ronin", target="aki")
    for glory, strife in ((40, 2), (39, 0)):
        called = scene.after(setting("ronin", glory=glory), challenge, ring=[5, 1])
        result = called.when(decline(called))
        assert "Aki refuses Ronin's challenge." in result.summary
        assert sheet(result.scene, "botan").strife == strife


def test_sabotage_stops_a_clash_that_has_begun():
    result = CLASH.when(op("five-rings/challenges/sabotage"))
    assert (result.state.fight.clash, result.state.fight.round) == ((), 2)
    assert "The clash of Aki and Ronin is off." in result.summary


def test_another_round_is_not_announced_before_both_agree():
    assert "are to clash" not in CLASH.after(*end("aki")).when(*end("ronin")).summary


def test_a_new_clash_gives_a_new_finishing_blow():
    scene = CLASH.after(setting("ronin", strife=9))
    scene = scene.after(
        decline(scene), op("five-rings/challenges/sabotage"), setting("ronin", strife=0)
    )
    again = clashing(scene, "aki", "ronin", "botan").after(setting("ronin", strife=9))
    assert asked(again) == [("interrupt", "aki")]


def test_onlookers_cannot_be_struck():
    CLASH.when(op("five-rings/actions/strike", target="botan")).then_refused("bad_target")


def test_a_clash_lost_in_battle_spreads_panic_enough_to_break_a_small_army():
    scene = clashing(MASS_BATTLE, "aki", "ronin", "botan")
    told = scene.after(setting("ronin", fatigue=9), *end("aki")).when(*end("ronin")).summary
    assert "5 panic (a lost clash). The mass battle ends (a collapse). Crane wins." in told
