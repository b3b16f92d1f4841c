import pytest

from domain.trespasser.haven.end_week import EndWeek
from domain.trespasser.haven.population import HavenLevelled, LevelUpHaven
from tests.domain.trespasser.overland import HOME, haven_at
from tests.domain.trespasser.setups import sheet_with


def rank_after(scene, **dice):
    return scene.after(EndWeek(), d10=[10], **dice).state.haven.population_rank


def test_growth_adds_appeal_and_hospitality_and_brings_one_arrival():
    inviting = haven_at(HOME, attributes={"appeal": 2}, skills=["hospitality"])
    assert rank_after(inviting, d20=[6]) == 0
    assert rank_after(inviting, d20=[7], d6=[1]) == 1
    assert rank_after(inviting, d20=[17], d6=[1]) == 3


def test_growth_stops_at_the_next_levels_rank_and_is_not_rolled_there():
    assert rank_after(haven_at(HOME, population_rank=4), d20=[19], d6=[1]) == 5
    assert rank_after(haven_at(HOME, population_rank=5)) == 5
    assert rank_after(haven_at(HOME, level=10, population_rank=100), d20=[10], d6=[1]) == 101


@pytest.mark.parametrize(("face", "rank"), [(17, 5), (16, 4), (12, 3), (1, 0)])
def test_decline_takes_one_rank_and_one_for_each_shadow(face, rank):
    values = {"attributes": {"allegiance": 2}, "skills": ["faith"], "level": 2}
    failing = haven_at(HOME, in_decline=True, population_rank=5, **values)
    haven = failing.after(EndWeek(), d20=[face], d10=[10]).state.haven
    assert (haven.population_rank, haven.level) == (rank, 2)


def test_a_level_needs_the_rank_and_a_character_of_that_level():
    HOME.when(LevelUpHaven()).then_refused("population_too_low")
    crowded = haven_at(HOME, population_rank=5)
    crowded.when(LevelUpHaven()).then_refused("party_level_too_low")
    raised = sheet_with(crowded, "ash", level=2).when(LevelUpHaven()).then(HavenLevelled(level=2))
    assert (raised.view("haven")["building_limit"], raised.view("haven")["next_rank"]) == (4, 10)
    haven_at(HOME, level=10).when(LevelUpHaven()).then_refused("max_level")
