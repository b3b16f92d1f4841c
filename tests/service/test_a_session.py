"""The main job, end to end: a delve, an undo, a replay, a restart and an audit."""

from tests.support.delves import alarm, with_party
from tests.support.servers import spawned

ROOMS = [
    {"id": "hall", "features": ["banner", "altar", "trapdoor"], "exits": ["cell"]},
    {"id": "cell", "secluded": True, "features": ["golden key"]},
]


def test_a_session_is_played_undone_replayed_and_still_there_after_a_restart(database):
    with spawned(database) as server:
        gm = with_party(server.campaign())
        bryn, auditor = gm.invite("player", "bryn"), gm.invite("auditor")
        gm.post("sessions", {"title": "The keep"})
        gm.post("trespasser/dungeon/enter", {"name": "Keep", "rooms": ROOMS})
        gm.post("trespasser/dungeon/explore", {"dice": {"d20": [4, 12]}})
        features = bryn.get("views/dungeon-alarm")["room"]["features"]
        assert [feature["name"] for feature in features] == ["banner", "altar"]
        noisy = bryn.post("trespasser/dungeon/vandalize", {"characters": ["bryn"]})["seq"]
        gm.post("trespasser/dungeon/explore", {"dice": {"d20": [2, 2], "d10": [7]}})
        assert (alarm(gm), alarm(gm, at=noisy)) == ((2, 2, 3), (1, 1, 1))
        gm.post("sessions/1/end")
        gm.post("undo", {"session": 1})
        assert not gm.get("views/dungeon-alarm")["active"]
        replay = gm.items("sessions/1/replay")

    with spawned(database) as server:
        gm, bryn, auditor = (client.through(server) for client in (gm, bryn, auditor))
        assert gm.items("sessions/1/replay") == replay
        rolls = auditor.items("rolls")
        assert [roll["purpose"] for roll in rolls] == [
            *["explore", "explore", "vandalize"],
            *["explore", "explore", "encounter check"],
        ]
        assert all(roll["undone"] for roll in rolls)
        gm.post("redo")
        assert alarm(bryn) == (2, 2, 3)
        for path in (
            "events",
            "sessions/1/replay",
            "sessions/1/recap",
            "archive",
            "views/dungeons",
        ):
            text = bryn.send("GET", path).text
            assert "altar" in text
            assert "trapdoor" not in text
            assert "golden" not in text
