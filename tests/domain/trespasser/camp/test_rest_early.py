import pytest

from domain.trespasser.camp.rest_early import RestEarly
from domain.trespasser.travel.nights_rest import NightsRest
from tests.domain.trespasser.overland import CAMP
from tests.domain.trespasser.setups import sheet_with

HURT = sheet_with(CAMP, "ash", hp=1, recovery_dice=0)
RESTED = HURT.after(RestEarly(character="ash"), d4=[3])


def test_they_eat_and_take_the_benefits_at_once():
    ash = RESTED.state.character("ash")
    assert (ash.hp, ash.recovery_dice, ash.endurance) == (8, 11, 11)
    assert RESTED.view("travel-day")["rested"] == ["ash"]


def test_hunger_comes_off_before_the_dice_are_counted():
    bryn = CAMP.after(RestEarly(character="bryn")).state.character("bryn")
    assert (bryn.endurance, bryn.recovery_dice) == (11, 11)


@pytest.mark.parametrize("sentries", [[], ["ash"]])
def test_that_night_they_neither_eat_nor_recover_again(sentries):
    morning = sheet_with(RESTED, "ash", hp=4).after(NightsRest(sentries=sentries), d10=[10])
    assert (morning.state.character("ash").hp, morning.state.character("ash").endurance) == (4, 11)
    assert morning.view("travel-day")["rested"] == []


def test_they_keep_watch_only_if_they_are_named():
    assert RESTED.after(NightsRest(), d10=[1]).state.encounter.asleep


def test_it_needs_something_edible():
    CAMP.when(RestEarly(character="ash", ration="torch")).then_refused("not_a_ration")
