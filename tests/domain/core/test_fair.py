from collections import Counter

import pytest
from scipy.stats import chisquare

from domain.core.dice import fair
from domain.core.dice.fair import server_face

SEED = bytes(range(32))


@pytest.mark.parametrize("sides", [3, 4, 6, 8, 10, 12, 20, 100])
def test_server_dice_are_uniform(sides, rounds):
    dice = rounds(50_000, 1_000_000)
    faces = Counter(server_face(SEED, n // 10, None, n % 10, sides) for n in range(dice))
    assert set(faces) == set(range(1, sides + 1))
    assert chisquare(list(faces.values())).pvalue > 0.001


def test_a_number_in_the_biased_tail_is_drawn_again(monkeypatch):
    digests = iter([b"\xff" * 32, (7).to_bytes(8, "big") + bytes(24)])
    monkeypatch.setattr(fair.hmac, "digest", lambda *_: next(digests))
    assert server_face(SEED, 1, None, 0, 6) == 2
