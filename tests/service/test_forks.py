from dataclasses import replace

from tests.service.test_undo import ticked
from tests.support.delves import filled, roll, tick


def test_a_fork_has_the_history_up_to_its_point_and_goes_its_own_way(server, gm):
    sam, old = gm.invite("player"), roll(gm)
    first, _ = ticked(gm, 1, 2)
    fork = server.gm_of(gm.post("forks", {"at": first["seq"], "name": "What if"}))
    assert fork.items("events")[: first["seq"]] == gm.items("events")[: first["seq"]]
    assert (fork.get("")["name"], filled(fork)) == ("What if", 1)
    tick(fork, 10)
    gm.post("undo")
    assert (filled(fork), filled(gm)) == (11, 1)
    fork.post("undo", {"steps": 2})
    assert filled(fork) == 0

    assert len({old["data"]["seed"], roll(gm)["data"]["seed"], roll(fork)["data"]["seed"]}) == 3
    assert fork.items("rolls")[0]["proof"] == gm.items("rolls")[0]["proof"] == "provable"
    assert replace(sam, campaign=fork.campaign).refused("events") == (404, "unknown_campaign")
    assert [member["has_token"] for member in fork.items("members")] == [True, False]
    assert (
        replace(fork, token=fork.post("members/player/token")["token"]).get("")["you"]["id"]
        == "player"
    )


def test_a_refused_fork_seals_nothing_and_a_retried_one_is_made_once(gm):
    [answer] = ticked(gm, 1)
    assert gm.refused("forks", {"at": answer["command"]}) == (422, "inside_command")
    assert gm.refused("forks", {}, {"If-Match": '"1"'}) == (412, "precondition_failed")
    assert gm.head == answer["seq"]
    first = gm.post("forks", {}, {"Idempotency-Key": "k"})
    head = gm.head
    assert (gm.post("forks", {}, {"Idempotency-Key": "k"}), gm.head) == (first, head)
