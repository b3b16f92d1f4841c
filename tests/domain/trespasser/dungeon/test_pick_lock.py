import pytest

from domain.trespasser.dungeon.explore import Explore
from domain.trespasser.dungeon.locks import LockChanged
from domain.trespasser.dungeon.pick_lock import PickLock
from tests.domain.trespasser.party import CRYPT, GATE, OUTSIDE, SEARCHED, spent
from tests.domain.trespasser.setups import sheet_with

# Bryn adds 3 + 1.
PICK = PickLock(character="bryn")


@pytest.mark.parametrize("face", [6, 16])
def test_a_success_opens_the_only_known_lock_with_no_alarm(face):
    opened = GATE.when(PICK, d20=[face]).then(
        LockChanged(room="gate", exit="vault", lock="unlocked"), spent("pick-lock")
    )
    assert opened.after(Explore(room="vault"), d20=[5, 5]).known.room.id == "vault"


def test_each_try_costs_an_action():
    failed = GATE.when(PICK, d20=[5]).then(spent("pick-lock"))
    failed.when(PICK, d20=[1]).then(spent("pick-lock", left=1))


def test_a_chest_can_be_picked():
    SEARCHED.when(PickLock(character="bryn", feature="chest"), d20=[6]).then(
        LockChanged(room="gate", feature="chest", lock="unlocked"), spent("pick-lock")
    )


@pytest.mark.parametrize(
    ("scene", "fields", "code"),
    [
        (CRYPT, {}, "no_lock"),
        (OUTSIDE, {}, "no_lock"),
        (SEARCHED, {}, "invalid_request"),
        (SEARCHED, {"exit": "vault", "feature": "chest"}, "invalid_request"),
        (GATE, {"exit": "crypt"}, "not_locked"),
        (GATE, {"exit": "tunnel"}, "unknown_exit"),
        (GATE, {"feature": "chest"}, "unknown_feature"),
        (sheet_with(GATE, "bryn", status="absent"), {}, "not_present"),
    ],
)
def test_it_needs_one_known_lock_and_someone_to_pick_it(scene, fields, code):
    scene.when(PickLock(character="bryn", **fields)).then_refused(code)
