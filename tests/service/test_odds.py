import pytest


@pytest.mark.parametrize(
    ("query", "success"),
    [
        ("trespasser?modifier=3&target=12", 12 / 20),
        ("skysea?die=4&advantage=4&advantage=4&threshold=3", 1 - (3 / 4) ** 3),
        ("five-rings?ring=1&skill=0&tn=1", 3 / 6),
    ],
)
def test_odds_need_no_token(sqlite_server, query, success):
    assert sqlite_server.http.get(f"/v1/odds/{query}").json()["success"] == pytest.approx(success)


@pytest.mark.parametrize(
    "query", ["five-rings?ring=99&skill=0&tn=1", "skysea?die=4&threshold=3" + "&advantage=4" * 11]
)
def test_a_pool_that_would_take_long_is_refused(sqlite_server, query):
    assert sqlite_server.http.get(f"/v1/odds/{query}").json()["code"] == "invalid_request"
