from collections import Counter

import pytest
from pydantic import ValidationError

from domain.trespasser.judge.call_check import CallCheck
from projections.games import RULESETS
from projections.trespasser.odds import ODDS, CheckOddsQuery, compute
from tests.domain.trespasser.party import CRYPT
from tests.domain.trespasser.setups import ChangeSettings, degrees


def twentieths(chances):
    return {each.count: round(each.chance * 20) for each in chances}


def test_three_against_twelve():
    """9 to 13 pass, 14 to 18 spark, 19 twice and 20 thrice; 2 to 4 have a shadow, and 1 two."""
    odds = compute(CheckOddsQuery(modifier=3, target=12))
    assert odds.success == 0.6
    assert twentieths(odds.sparks) == {0: 5, 1: 5, 2: 1, 3: 1}
    assert twentieths(odds.shadows) == {0: 4, 1: 3, 2: 1}
    assert RULESETS["trespasser"].odds is ODDS


@pytest.mark.parametrize(("modifier", "target"), [(0, 10), (7, 5), (-3, 20), (100, 1), (-100, 100)])
@pytest.mark.parametrize(("natural", "dark"), [(True, False), (True, True), (False, False)])
def test_they_are_what_the_engine_rolls(modifier, target, natural, dark):
    scene = CRYPT.after(ChangeSettings(natural_rolls=natural))
    called = CallCheck(
        characters=["bryn"], attribute="might", modifier=modifier, target=target, sight=dark
    )
    rolls = [degrees(scene.when(called, d20=[face]).rolls[0]) for face in range(1, 21)]
    sparks = Counter(count for outcome, count, _ in rolls if outcome == "success")
    shadows = Counter(count for outcome, _, count in rolls if outcome == "failure")
    odds = compute(
        CheckOddsQuery(modifier=modifier, target=target, natural_rolls=natural, dark=dark)
    )
    assert odds.success == sparks.total() / 20
    assert (twentieths(odds.sparks), twentieths(odds.shadows)) == (sparks, shadows)


@pytest.mark.parametrize(
    "query", [{"modifier": 101}, {"modifier": -101}, {"target": 0}, {"target": 101}]
)
def test_the_inputs_are_bounded(query):
    with pytest.raises(ValidationError):
        CheckOddsQuery(**query)
