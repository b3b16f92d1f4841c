from tests.support.delves import with_party

QUIET = {"dice": {"d10": [10], "d20": [2]}}


def day(gm, terrain):
    gm.post("trespasser/travel/advance", {"terrain": terrain, **QUIET})
    return gm.post("trespasser/travel/nights-rest", QUIET)["seq"]


def days(client, **query):
    return [(each["day"], each["hexes"]) for each in client.items("views/travel-days", **query)]


def test_past_days_are_paged_without_those_that_were_undone(gm):
    sam = with_party(gm).invite("player")
    day(gm, "flat")
    abandoned = day(gm, "mixed")
    gm.post("undo", {"steps": 2})
    day(gm, "difficult")
    assert days(sam, limit=1) == [(1, 4), (2, 2)]
    assert days(sam, limit=1, newest_first=True) == [(2, 2), (1, 4)]
    assert days(sam, at=abandoned) == [(1, 4), (2, 3)]


def test_past_weeks_are_paged(gm):
    with_party(gm).post("trespasser/haven/found", {"name": "Last Light"})
    gm.post("trespasser/haven/arrive")
    gm.post("trespasser/haven/end-week", {"weeks": 3})
    assert [each["week"] for each in gm.items("views/haven-weeks", limit=2)] == [1, 2, 3]


def test_another_game_has_no_such_view(sqlite_server):
    gm = sqlite_server.campaign("skysea")
    assert gm.refused("views/travel-days") == gm.refused("views/haven") == (409, "wrong_system")
