from domain.trespasser.dungeon.search import Search
from tests.domain.trespasser.party import GATE, OUTSIDE, SEARCHED, spent
from tests.domain.trespasser.setups import seen
from tests.support.scenes import player


def test_it_finds_everything_with_no_roll_and_springs_nothing():
    result = GATE.when(Search(), by=player("ash"))
    assert seen(result.scene) == (
        ["mural", "chest", "flagstone"],
        ["darts", "glyph"],
        ["crypt", "tunnel", "vault"],
    )
    assert [trap.status for trap in result.state.room.traps] == ["armed", "armed"]
    assert result.events[1:] == [spent("search")]


def test_what_a_trap_does_stays_secret():
    assert [(trap.damage, trap.state) for trap in SEARCHED.known.room.traps] == [(None, None)] * 2
    assert SEARCHED.state.room.trap("darts").damage == "1d6"


def test_it_costs_an_action_even_when_nothing_is_left():
    SEARCHED.when(Search()).then(spent("search"))


def test_the_entrance_must_be_explored_first():
    OUTSIDE.when(Search()).then_refused("not_explored")
