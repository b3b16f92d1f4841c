from domain.trespasser.haven.override import OverrideHaven
from tests.domain.trespasser.overland import HOME, REASON
from tests.domain.trespasser.party import PARTY


def test_the_gm_sets_any_value_and_the_rest_stay():
    haven = HOME.after(OverrideHaven(week=9, level=7, treasury=5, reason=REASON)).view("haven")
    assert (haven["week"], haven["treasury"], haven["name"]) == (9, 5, "Last Light")
    assert (haven["skill_bonus"], haven["build_slots"], haven["building_limit"]) == (3, 3, 16)


def test_its_refusals():
    PARTY.when(OverrideHaven(week=2, reason=REASON)).then_refused("no_haven")
    HOME.when(OverrideHaven(reason=REASON)).then_refused("invalid_request")
