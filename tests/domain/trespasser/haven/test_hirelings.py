from domain.trespasser.haven.end_week import EndWeek
from domain.trespasser.haven.hirelings import AddHireling, Dismiss, HirelingLeft, OverrideHireling
from tests.domain.trespasser.overland import HOME, REASON, haven_at
from tests.support.scenes import player

STAFFED = haven_at(HOME, treasury=260).after(
    AddHireling(trade="officer"), AddHireling(trade="cook"), AddHireling(trade="miner")
)


def week(scene):
    return scene.when(EndWeek(), d20=[2], d10=[10])


def test_no_wages_are_due_in_the_week_of_hiring():
    assert week(STAFFED).state.haven.treasury == 260


def test_wages_are_paid_in_order_and_the_unpaid_stop_until_they_are_paid_again():
    second = week(week(STAFFED).scene)
    ended = second.events[-1]
    assert (ended.wages, ended.treasury) == (250, 10)
    assert (ended.working, ended.unpaid) == (("officer", "miner"), ("cook",))
    hirelings = second.scene.view("haven")["hirelings"]
    assert [each["working"] for each in hirelings] == [True, False, True]
    third = week(haven_at(second.scene, treasury=350)).events[-1]
    assert (third.treasury, third.unpaid) == (0, ())


def test_the_gm_can_set_any_terms():
    scene = HOME.after(
        AddHireling(trade="bard", name="Lark", wage=30),
        OverrideHireling(hireling="lark", starts=1, wage=20, reason=REASON),
    )
    assert scene.view("haven")["wages"] == 20
    scene.when(Dismiss(hireling="lark"), by=player("ash")).then(HirelingLeft(hireling="lark"))


def test_its_refusals():
    HOME.when(AddHireling(trade="bard")).then_refused("no_such_trade")
    HOME.when(Dismiss(hireling="cook")).then_refused("unknown_hireling")
    STAFFED.when(OverrideHireling(hireling="cook", reason=REASON)).then_refused("invalid_request")
