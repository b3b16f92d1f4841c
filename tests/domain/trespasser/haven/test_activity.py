import pytest

from domain.trespasser.dungeon.entering import Enter
from domain.trespasser.encounter.opening import BeginEncounter
from domain.trespasser.haven.alchemize import Alchemize
from domain.trespasser.haven.build import Build
from domain.trespasser.haven.convalesce import Convalesce
from domain.trespasser.haven.founding import Arrive, LeaveHaven
from domain.trespasser.haven.help import HelpAtHaven
from domain.trespasser.haven.hire import Hire
from domain.trespasser.haven.muster_allies import MusterAllies
from domain.trespasser.haven.plan_building import PlanBuilding
from domain.trespasser.haven.projects import WorkOnProject
from domain.trespasser.haven.resupply import Resupply
from domain.trespasser.haven.retrain import Retrain
from domain.trespasser.haven.study_esoterica import StudyEsoterica
from domain.trespasser.haven.tame_beast import TameBeast
from domain.trespasser.travel.conditions import SetConditions
from tests.domain.trespasser.overland import AWAY, HOME, day_at
from tests.domain.trespasser.party import PARTY
from tests.domain.trespasser.setups import sheet_with
from tests.support.scenes import player

ACTIONS = [
    Alchemize(character="ash", mixture="Healing"),
    Build(character="ash"),
    Convalesce(character="ash"),
    HelpAtHaven(character="ash", ally="bryn"),
    Hire(character="ash"),
    MusterAllies(character="ash"),
    PlanBuilding(character="ash", name="Forge"),
    Resupply(character="ash", rations=1),
    Retrain(character="ash", swap="talent", old="Grit", new="Guile"),
    StudyEsoterica(character="ash", item="codex"),
    TameBeast(character="ash", beast="wolf"),
    WorkOnProject(character="ash", project="map"),
]
BARRED = {
    "no_haven": PARTY,
    "not_at_haven": AWAY,
    "in_dungeon": HOME.after(Enter(name="Cellar")),
    "encounter_open": HOME.after(BeginEncounter()),
    "already_acted": HOME.after(MusterAllies(character="ash"), d20=[2]),
    "not_present": sheet_with(HOME, "ash", status="absent"),
}


@pytest.mark.parametrize("action", ACTIONS, ids=lambda each: each.slug())
def test_the_refusals_that_every_action_shares(action):
    for code, scene in BARRED.items():
        scene.when(action).then_refused(code)
    HOME.when(action, by=player("bryn")).then_refused("not_your_character")


def test_checks_are_against_ten_whatever_the_region_and_the_scouts():
    scene = day_at(HOME.after(SetConditions(tier=5)), benefits=["camp_bonus"])
    [roll] = scene.when(MusterAllies(character="ash"), d20=[9]).rolls
    assert (roll.total, roll.target.value) == (10, 10)


def test_stepping_out_and_back_does_not_renew_the_week():
    back = BARRED["already_acted"].after(LeaveHaven(), Arrive())
    assert back.view("haven")["yet_to_act"] == ["bryn"]
