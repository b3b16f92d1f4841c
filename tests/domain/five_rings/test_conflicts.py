from tests.domain.five_rings.court import (
    COURT,
    SKIRMISH,
    afflict,
    conditions,
    end,
    hit,
    op,
    setting,
    sheet,
    stance,
    terms,
)


def test_a_passed_initiative_adds_one_and_the_bonus_and_surprise_uses_vigilance():
    people = [
        {"character": "aki", "stance": "air", "surprised": True},
        {"character": "botan", "stance": "air"},
    ]
    fight = COURT.after(
        op("five-rings/conflicts/begin", type="skirmish", participants=people), ring=[1, 1, 5, 5]
    ).state.fight
    assert [(id, fight.fighters[id].initiative) for id in fight.order] == [("botan", 6), ("aki", 2)]


def test_water_alone_gives_a_second_action_without_a_check_or_a_shared_type():
    breath, strike = (
        op("five-rings/actions/calming-breath"),
        op("five-rings/actions/strike", target="ronin"),
    )
    SKIRMISH.after(stance("air"), breath).when(strike).then_refused("already_acted")
    SKIRMISH.after(breath).when(op("five-rings/actions/guard")).then_refused("already_acted")
    SKIRMISH.after(strike, **hit(0)).when(op("five-rings/actions/guard")).then_refused(
        "already_acted"
    )
    assert len(SKIRMISH.after(breath, strike, **hit(0)).state.fight.turn.taken) == 2
    SKIRMISH.after(breath).when(op("five-rings/turns/set-stance", stance="air")).then_refused(
        "stance_fixed"
    )


def test_there_is_one_free_move_and_the_prone_cover_one_band_in_all():
    move = op("five-rings/turns/move", relative_to="botan")
    SKIRMISH.after(move).when(move).then_refused("already_moved")
    SKIRMISH.after(afflict("prone"), move).when(
        op("five-rings/actions/maneuver", relative_to="botan")
    ).then_refused("cannot_move")


def test_dazed_hinders_attacks_and_ends_with_a_turn_without_one():
    dazed = SKIRMISH.after(afflict("dazed"))
    result = dazed.when(op("five-rings/actions/strike", target="ronin"), **hit(0))
    assert (terms(result).tn, conditions(result.scene.after(*end("aki")))) == (4, ["dazed"])
    assert conditions(dazed.after(*end("aki"))) == []


def test_leaving_passes_the_turn_on_and_joining_rolls_initiative():
    scene = SKIRMISH.after(op("five-rings/conflicts/leave"))
    assert scene.state.fight.turn.character == "ronin"
    assert (
        scene.after(op("five-rings/conflicts/join", stance="air"), ring=[5, 1]).state.fight.order[0]
        == "aki"
    )


def test_the_gm_can_set_the_round_and_the_turn_or_end_it_all():
    fight = SKIRMISH.after(
        op("five-rings/conflicts/override", round=4, turn="botan", reason="Slip")
    ).state.fight
    assert (fight.round, fight.turn.character) == (4, "botan")
    assert SKIRMISH.after(op("five-rings/conflicts/end")).state.conflict is None


def test_the_end_of_a_scene_eases_all_but_the_exhausted():
    worn = SKIRMISH.after(
        setting(fatigue=9), op("five-rings/characters/adjust", pool="strife", by=7, cause="news")
    )
    rested = sheet(worn.after(op("five-rings/scenes/end", sleep=True)))
    assert (rested.strife, rested.fatigue) == (4, 0)
    assert sheet(worn.after(afflict("exhausted"), op("five-rings/scenes/end"))).fatigue == 9


def test_items_are_handled_freely_only_outside_a_conflict():
    stow = op("five-rings/characters/handle-item", item="katana", handling="stow")
    assert COURT.after(stow).state.character("aki").weapons == []
    SKIRMISH.when(stow).then_refused("in_conflict")


def test_blocks_go_with_whoever_leaves():
    block = {"need": "sight", "character": "aki", "other": "botan"}
    scene = SKIRMISH.after(op("five-rings/conflicts/set-ground", blocks=[block]))
    assert scene.after(op("five-rings/conflicts/leave", "botan")).state.fight.blocks == ()
