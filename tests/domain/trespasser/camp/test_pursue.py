import pytest

from domain.trespasser.camp.pursue import Pursue
from tests.domain.trespasser.overland import CAMP, declining
from tests.support.scenes import player

TASK = {"character": "bryn", "task": "Mend the lock"}


@pytest.mark.parametrize(
    ("face", "outcome", "sparks"), [(8, "failure", 0), (9, "success", 0), (14, "success", 1)]
)
def test_the_gms_check_is_rolled_and_recorded(face, outcome, sparks):
    ability = {"attribute": "intellect", "skill": "tinkering"}
    result = CAMP.when(Pursue(**TASK, ability=ability, target=12), d20=[face])
    assert (result.rolls[0].total, result.rolls[0].outcome) == (face + 3, outcome)
    assert result.state.last_checks["bryn"].sparks == sparks


def test_a_player_waits_for_the_gm_and_keeps_the_activity_if_it_is_dropped():
    waiting = CAMP.after(Pursue(**TASK), by=player("bryn"))
    waiting.when(Pursue(**TASK)).then_refused("invalid_request")
    assert declining(waiting).view("travel-day")["yet_to_act"] == ["ash", "bryn"]
