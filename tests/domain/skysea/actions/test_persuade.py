import pytest

from domain.skysea.actions.persuade import Persuade
from tests.domain.skysea.cast import ELDER, MATREYIS, PARTY, cast, sheet

TALK = cast(MATREYIS, ELDER)


def plea(**more):
    return Persuade(**{"character": "matreyis", "target": "elder", "request": "Trust us"} | more)


def attitude(scene):
    return scene.state.character("elder").attitude


@pytest.mark.parametrize(
    ("regard", "ideal", "penalty"),
    [
        ("friendly", None, 0),
        ("friendly", "truth", 0),
        ("wary", None, 2),
        ("wary", "order", 2),
        ("wary", "truth", 0),
        ("hostile", "truth", 2),
    ],
)
def test_the_penalty_goes_by_regard_and_a_shared_ideal(regard, ideal, penalty):
    result = sheet(TALK, "elder", regard=regard).when(
        plea(ideal=ideal), d8=[5, 1][: 1 + bool(ideal)]
    )
    assert result.rolls[0].total == 5 - penalty
    assert attitude(result.scene).granted == (() if penalty else ("Trust us",))  # spirit 3


@pytest.mark.parametrize("ideal", [None, "order"])
def test_the_hostile_listen_only_to_a_shared_ideal(ideal):
    sheet(TALK, "elder", regard="hostile").when(plea(ideal=ideal)).then_refused("hostile")


def test_a_refused_request_cannot_be_made_again():
    TALK.after(plea(), d8=[5]).when(plea(request="trust us")).then_refused("already_refused")


def test_a_loss_of_regard_undoes_a_success():
    won = TALK.after(plea(), d8=[6])
    assert attitude(sheet(won, "elder", regard="friendly")).granted == ("Trust us",)
    assert attitude(sheet(won, "elder", regard="hostile")).granted == ()


def test_heroes_cannot_be_persuaded():
    PARTY.when(plea(target="chom")).then_refused("hero_target")
