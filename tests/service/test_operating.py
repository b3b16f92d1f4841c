"""Limits, logs, metrics and the pages around the API."""

import json
import re
import subprocess
from contextlib import ExitStack

import pytest

from service import limits
from tests.support.delves import roll, with_party
from tests.support.servers import eventually, serving, spawned
from tests.support.streams import following

pytestmark = pytest.mark.parametrize("store", ["sqlite"])


def test_each_token_has_its_own_rate_limit(database):
    with serving(database, rate_limit=0.01) as server:
        gm = server.campaign()
        sam = gm.invite("player")
        response = gm.send("POST", "rolls", json={"expression": "d6"})
        assert response.json()["code"] == "rate_limited"
        assert 1 < int(response.headers["retry-after"]) <= 100
        assert sam.items("rolls") == []


def test_stream_readers_are_capped_and_a_closed_one_makes_room(gm, monkeypatch):
    monkeypatch.setattr(limits, "MAX_READERS_OF_A_CAMPAIGN", 2)
    with ExitStack() as stack:
        readers = [stack.enter_context(following(gm, after=0)) for _ in range(2)]
        assert [next(messages)[1] for messages in readers] == ["1", "1"]
        assert gm.refused("stream") == (429, "too_many_streams")
    eventually(lambda: "questledger_stream_readers 0.0" in gm.http.get("/metrics").text)
    with following(gm, after=0) as messages:
        assert next(messages)[1] == "1"


def test_a_games_state_is_capped_and_undo_makes_room(gm, monkeypatch):
    monkeypatch.setattr(limits, "MAX_STATE_BYTES", 30_000)
    body = {"name": "Maze", "rooms": [{"name": "Hall", "description": "x" * 4000}] * 4}
    with_party(gm).post("trespasser/dungeon/prepare", body)
    assert gm.refused("trespasser/dungeon/prepare", body) == (409, "state_too_large")
    gm.post("undo")
    gm.post("trespasser/dungeon/prepare", body)


def test_logs_are_json_with_request_ids_and_hold_no_secret(database):
    with spawned(database, variables={"log_level": "info"}, stderr=subprocess.PIPE) as server:
        gm = server.campaign()
        roll(gm, purpose="the dragon's plan", secret=True)
        seeds = [
            e["data"]["seed"] for e in gm.post("seal")["events"] if e["type"] == "seed.revealed"
        ]
        response = gm.send("GET", f"rolls?token={gm.token}", {"X-Request-Id": "from-proxy"})
        server.process.terminate()
        text = server.process.stderr.read()
    *_, last = lines = [json.loads(line) for line in text.splitlines()]
    assert len({line["request_id"] for line in lines}) == 4
    assert (last["request_id"], response.headers["x-request-id"]) == ("from-proxy",) * 2
    assert (last["operation"], last["status"], last["campaign"]) == ("list_rolls", 422, gm.campaign)
    assert not any(secret in text for secret in (gm.token, "dragon", "operator-token", *seeds))


def test_metrics_add_up_over_workers(database):
    with spawned(database, "--workers", "2") as server:
        gm = server.campaign()
        for _ in range(20):
            gm.post("rolls", {"expression": "d6"}, {"Connection": "close"})
        wanted = 'questledger_requests_total{operation="free_roll",status="200"} 20.0'
        assert wanted in server.http.get("/metrics").text


def test_the_docs_load_only_from_this_server(server):
    page = server.http.get("/docs").text
    assets = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(assets) == 3
    assert all("//" not in path and server.http.get(f"/{path}").is_success for path in assets)


def test_only_listed_origins_may_call_from_a_browser(database):
    with serving(database, cors_origins="https://a.example, https://b.example") as server:
        allowed = [
            server.http.get("/v1/keys", headers={"Origin": origin}).headers.get(
                "access-control-allow-origin"
            )
            for origin in ("https://b.example", "https://c.example")
        ]
    assert allowed == ["https://b.example", None]
