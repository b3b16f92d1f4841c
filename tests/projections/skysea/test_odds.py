from collections import Counter
from itertools import product

import pytest
from pydantic import ValidationError

from domain.skysea.actions.improvise import Improvise
from projections.skysea.odds import MAX_FURTHER_DICE, OddsQuery, compute
from tests.domain.skysea.cast import ALONE, sheet


def test_a_tie_fails_and_advantage_takes_the_higher():
    assert compute(OddsQuery(die=8, threshold=4)).success == 0.5
    assert compute(OddsQuery(die=8, advantage=[6], threshold=4)).success == pytest.approx(2 / 3)
    assert compute(OddsQuery(die=8, disadvantage=[6], threshold=4)).success == pytest.approx(1 / 6)


@pytest.mark.parametrize(
    ("good", "bad", "modifier"),
    [([], [], 3), ([6], [], -2), ([], [3], 0), ([6], [3], 1), ([2, 5], [3], 0), ([5], [2, 3], 1)],
)
def test_the_odds_are_those_of_every_roll_that_the_engine_can_make(good, bad, modifier):
    scene, sizes = sheet(ALONE, "wandu", action_dice={"move": 4}), [4, *good, *bad]
    leap = Improvise(
        character="wandu",
        intent="Leap",
        die="move",
        threshold=3,
        modifier=modifier,
        advantage=[{"id": f"d{sides}", "die": sides} for sides in good],
        disadvantage=[{"id": f"d{sides}", "die": sides} for sides in bad],
    )
    rolls = [
        scene.when(leap, **{f"d{n}": [face] for n, face in zip(sizes, faces, strict=True)}).rolls[0]
        for faces in product(*(range(1, sides + 1) for sides in sizes))
    ]
    query = OddsQuery(die=4, advantage=good, disadvantage=bad, modifier=modifier, threshold=3)
    odds, totals = compute(query), Counter(roll.total for roll in rolls)
    assert odds.success == sum(roll.outcome == "success" for roll in rolls) / len(rolls)
    assert {each.result: each.chance for each in odds.distribution} == {
        total: count / len(rolls) for total, count in totals.items()
    }


def test_the_largest_pool_is_even_about_its_middle_and_none_is_larger():
    most = [20] * MAX_FURTHER_DICE
    odds = compute(OddsQuery(die=20, advantage=most, disadvantage=most, threshold=10))
    assert (odds.success, odds.mean) == (0.5, 10.5)
    with pytest.raises(ValidationError):
        OddsQuery(die=20, advantage=[*most, 20], threshold=10)
