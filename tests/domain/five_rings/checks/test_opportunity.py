import pytest

from tests.domain.five_rings.court import (
    BLANK,
    COURT,
    SKIRMISH,
    effects,
    op,
    setting,
    sheet,
    terms,
)

CRITICAL = op("five-rings/checks/spend", spend=[{"on": "effect"}])


def rolled(ring, strife=0):
    """A check that kept two opportunities, one of them with strife."""
    check = op("five-rings/checks/make", skill="games", ring=ring, tn=1, keep_best=False)
    scene = COURT.after(setting(strife=strife), setting("botan", strife=3))
    return scene.after(check, ring=[2, 3]).after(op("five-rings/checks/keep", places=[0, 1]))


def spending(*spends):
    return op("five-rings/checks/spend", spend=spends)


@pytest.mark.parametrize(
    ("spends", "code"),
    [
        ([{"on": "breathe"}] * 2, "bought_already"),
        ([{"on": "calm", "opportunity": 2}], "no_strife"),
        ([{"on": "effect"}], "not_for_sale"),
    ],
)
def test_refusals(spends, code):
    rolled("water").when(spending(*spends)).then_refused(code)


def test_strife_is_shed_by_calm_breath_and_reassurance():
    assert (
        sheet(rolled("water", 4).after(spending({"on": "calm"}, {"on": "breathe"}))).strife
        == 4 + 1 - 1 - 2
    )
    assert (
        sheet(
            rolled("earth").after(spending({"on": "reassure", "target": "botan"})), "botan"
        ).strife
        == 1
    )


def test_an_example_assists_the_next_other_character_with_that_skill():
    scene = rolled("air").after(spending({"on": "example"}))
    check = op("five-rings/checks/make", "botan", skill="games", ring="air", tn=1)
    assert terms(scene.when(check, ring=[BLANK] * 3)).assistants == ("aki",)


def test_what_needs_a_success_is_not_sold_on_a_failure_unless_that_would_give_the_tn_away():
    def missed(**more):
        strike = op("five-rings/actions/strike", target="ronin", **more)
        return SKIRMISH.after(strike, ring=[3, 3], skill=[BLANK] * 2)

    missed().when(CRITICAL).then_refused("wrong_outcome")
    assert effects(missed(hide_tn=True).when(CRITICAL)) == ["check_failed"] * 2
