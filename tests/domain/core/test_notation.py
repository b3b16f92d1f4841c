import itertools
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.core.dice.notation import NotationError, parse


def rolled(expression, *faces):
    script = iter(faces)
    total, tray = parse(expression).roll(lambda die: next(script))
    assert next(script, None) is None
    return total, tray


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [
        ("2d6+3", [2, 5], 10),
        ("d20", [17], 17),
        ("1D20 + 4", [3], 7),
        ("d%", [100], 100),
        ("4d6kh3", [1, 4, 6, 3], 13),
        ("2d20kl1", [15, 4], 4),
        ("4d6dl1", [2, 2, 5, 6], 13),
        ("4d6dh2", [2, 2, 5, 6], 4),
        ("3d6!", [6, 2, 3, 6, 1], 18),
        ("2d6!kh1", [6, 2, 3], 6),
        ("4dF", [1, 1, 2, 3], -1),
        ("(1d8+2)*2", [5], 14),
        ("1d8+2*2", [5], 9),
        ("1d20 +  - 3", [2], -1),
        ("1d20 - -3", [2], 5),
        ("10 - 1d4 * 2 - 1", [3], 3),
        ("1d4 − 6", [1], -5),
        ("-1d4", [3], -3),
        ("\u00a01d6 # fire + 2 ", [4], 4),
    ],
)
def test_totals(expression, faces, total):
    assert rolled(expression, *faces)[0] == total


def test_a_tie_drops_exactly_the_number_asked():
    total, tray = rolled("4d6kh3", 3, 3, 3, 3)
    assert (total, len(tray.dropped)) == (9, 1)


def test_keeping_three_of_four_has_its_known_distribution():
    totals = Counter(
        rolled("4d6kh3", *faces)[0] for faces in itertools.product(range(1, 7), repeat=4)
    )
    assert (totals[3], totals[13], totals[18]) == (1, 172, 21)


def test_an_extra_die_names_the_one_that_earned_it():
    assert rolled("2d6!", 6, 6, 6, 1, 2)[1].exploded_from == {2: 0, 3: 1, 4: 2}


def test_explosions_stop_at_a_thousand_dice_in_all():
    total, tray = parse("1d2! + 10d2").roll(lambda die: 2)
    assert (total, len(tray.faces), tray.capped) == (2000, 1000, True)


def test_the_comment_is_kept_apart():
    formula = parse("2d6  + 1 #  for   Ödön ")
    assert (formula.text, formula.comment) == ("2d6 + 1", "for Ödön")


@pytest.mark.parametrize(
    ("expression", "position"),
    [
        ("2d", 3),
        ("2d0", 3),
        ("0d6", 1),
        ("1d6 +", 6),
        ("1d6 2", 5),
        ("1 d6", 3),
        ("1d6/2", 4),
        ("1.5d6", 2),
        ("(1d6", 5),
        ("1d6)", 4),
        ("4d6k3", 4),
        ("4d6kh", 6),
        ("4d6kh5", 6),
        ("1d1!", 4),
        ("4dF!", 4),
        ("1d6!!", 5),
        ("٢d6", 1),
        ("# only words", 1),
        ("600d6+401d6", 7),
        ("1d10001", 3),
        ("1d6+9999999", 5),
        ("1d6*1000000*1000000*1000000", 1),
        ("(" * 21 + "1d6" + ")" * 21, 21),
    ],
)
def test_anything_else_points_at_its_character(expression, position):
    with pytest.raises(NotationError, match=f"character {position} ") as error:
        parse(expression)
    assert error.value.position == position


@given(st.text("0123456789dDfFkKhHlL%!+-*() #−", max_size=25))
def test_any_text_is_rolled_within_its_bound_or_refused(text):
    try:
        formula = parse(text)
    except NotationError:
        return
    assert abs(formula.roll(lambda die: die.sides)[0]) <= formula.term.bound()
