import psycopg
import pytest

from service.store import batching
from tests.faults.relay import Relay
from tests.faults.workload import Workload, assert_sound
from tests.support.delves import delving
from tests.support.postgres import Cluster
from tests.support.servers import eventually, serving, spawned


@pytest.fixture(scope="module")
def cluster():
    with Cluster() as cluster:
        yield cluster


def test_the_service_rides_out_a_restart_of_postgresql(cluster, rounds):
    with spawned(cluster.url) as server:
        gms = [delving(server.campaign()) for _ in range(2)]
        with Workload(gms * 2).running() as load:
            for _ in range(rounds(1, 10)):
                load.progress()
                failed = len(load.failures)
                cluster.stop()
                eventually(lambda failed=failed: len(load.failures) > failed)
                assert server.http.get("/readyz").status_code == 503
                assert server.http.get("/healthz").status_code == 200
                cluster.start()
                eventually(lambda: server.http.get("/readyz").is_success)
            load.progress()
        assert {(each.status_code, each.headers["retry-after"]) for each in load.failures} == {
            (503, "1")
        }
        load.check(server)


def test_a_database_that_falls_silent_holds_no_caller(cluster, monkeypatch):
    monkeypatch.setattr(batching, "PATIENCE_SECONDS", 0.5)
    with serving(cluster.url) as server:
        gm = delving(server.campaign())
        with Workload([gm] * 4).running() as load:
            load.progress()
            with psycopg.connect(cluster.url) as other:
                other.execute("LOCK TABLE events")
                eventually(lambda: len(load.failures) >= 8)
                assert server.http.get("/readyz").status_code == 503
            load.progress()
        assert {each.json()["code"] for each in load.failures} == {"outcome_unknown", "unavailable"}
        load.check(server)


@pytest.fixture
def relayed(cluster):
    with Relay(cluster.port) as relay:
        url = cluster.url.replace(str(cluster.port), str(relay.port))
        with spawned(url) as server:
            yield relay, server


def test_a_commit_whose_answer_is_lost_is_applied_once(relayed, rounds):
    relay, server = relayed
    relay.answers_to_lose = 1
    gm = delving(server.campaign())
    relay.answers_to_lose = 1
    gm.post("rolls", {"expression": "d6"})  # with no key to fall back on
    assert (relay.answers_to_lose, len(gm.items("rolls", die="d6"))) == (0, 1)
    with Workload([gm, delving(server.campaign())] * 2).running() as load:
        for _ in range(rounds(5, 200)):
            relay.answers_to_lose = 1
            eventually(lambda: relay.answers_to_lose == 0)
            load.progress()
    load.check(server)


def test_an_outcome_that_cannot_be_known_says_so_and_a_retry_settles_it(relayed):
    relay, server = relayed
    gm = delving(server.campaign())
    request = ("rolls", {"expression": "d6"}, {"Idempotency-Key": "k"})
    relay.answers_to_lose, relay.stays_down = 1, True
    assert gm.refused(*request) == (503, "outcome_unknown")
    relay.down = False
    eventually(lambda: server.http.get("/readyz").is_success)
    [stored] = gm.items("rolls", die="d6")
    assert gm.post(*request)["command"] == stored["command"]
    assert_sound(server, gm)
