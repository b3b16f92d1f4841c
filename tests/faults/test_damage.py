"""A full disk, a locked file, and stored bytes that have changed."""

import resource
import sqlite3
import subprocess
from contextlib import closing

import pytest

from service.store.opening import open_database
from tests.faults.workload import Workload, assert_sound
from tests.support.delves import clock, delving, filled, roll, tick
from tests.support.servers import eventually, run, serving, spawned

UNLIMITED = (resource.RLIM_INFINITY, resource.RLIM_INFINITY)


@pytest.mark.parametrize("store", ["sqlite"])
def test_a_disk_that_takes_no_more_refuses_writes_and_serves_reads(database):
    with spawned(database, stderr=subprocess.DEVNULL) as server:
        gm = delving(server.campaign())
        with Workload([gm, gm]).running() as load:
            load.progress()
            resource.prlimit(
                server.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY)
            )
            eventually(lambda: len(load.failures) > 3)
            assert gm.get("views/dungeon-alarm")["active"]
            assert gm.get("rolls/statistics")["rolls"] >= 5
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, UNLIMITED)
            load.progress()
        load.check(server)


@pytest.mark.parametrize("store", ["postgres"])
def test_postgresql_out_of_space_refuses_writes_and_serves_reads(database):
    """A trigger raises the error that PostgreSQL gives for a full disk."""
    with (
        spawned(database, stderr=subprocess.DEVNULL) as server,
        closing(open_database(database)) as store,
    ):
        gm = delving(server.campaign())
        with Workload([gm, gm]).running() as load:
            load.progress()
            store.execute(
                "CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql "
                "AS 'BEGIN RAISE disk_full; END'"
            )
            store.execute(
                "CREATE TRIGGER no_space AFTER INSERT ON events EXECUTE FUNCTION no_space()"
            )
            eventually(lambda: len(load.failures) > 3)
            assert gm.get("views/dungeon-alarm")["active"]
            store.execute("DROP TRIGGER no_space ON events")
            load.progress()
        load.check(server)


@pytest.mark.parametrize("store", ["sqlite"])
def test_a_locked_file_refuses_writes_until_it_is_free(database):
    with spawned(database, stderr=subprocess.DEVNULL) as server:
        gm = delving(server.campaign())
        with Workload([gm, gm]).running() as load:
            load.progress()
            with closing(sqlite3.connect(database.removeprefix("sqlite:///"), timeout=30)) as other:
                other.execute("BEGIN EXCLUSIVE")
                eventually(lambda: load.failures)
                assert gm.get("views/dungeon-alarm")["active"]
            load.progress()
        assert load.failures[0].json()["code"] == "unavailable"
        load.check(server)


def test_a_damaged_snapshot_is_made_again_without_a_word(database):
    with serving(database) as server:
        gm = server.campaign()
        clock(gm)
        for _ in range(3):
            tick(gm, 2), tick(gm), gm.post("undo")
        with server.log(gm) as log:
            states = "SELECT state FROM snapshots"
            eventually(lambda: len(log.database.query(states)) == 3)
            log.database.execute("UPDATE snapshots SET state = substr(state, 1, 90)")
    with spawned(database, stderr=subprocess.PIPE) as server:
        gm = gm.through(server)
        assert filled(gm) == 6
        with server.log(gm) as log:
            assert [len(state) > 90 for (state,) in log.database.query(states)] == [True] * 3
        assert_sound(server, gm)
        server.process.terminate()
        assert server.process.stderr.read() == ""


@pytest.mark.parametrize(
    "damage", ["UPDATE events SET state = substr(state, 2)", "DELETE FROM events"]
)
def test_a_damaged_event_is_named_and_other_campaigns_carry_on(database, store, damage):
    with serving(database) as server:
        hurt, other = delving(server.campaign()), delving(server.campaign())
    with closing(open_database(database)) as opened:
        unguard = {"sqlite": "DROP TRIGGER {}", "postgres": "DROP TRIGGER {} ON events"}[store]
        for trigger in ("events_never_change", "events_stay"):
            opened.execute(unguard.format(trigger))
        opened.execute(
            f"{damage} WHERE originator_id = ? AND originator_version = 9", hurt.campaign
        )
    with spawned(database, stderr=subprocess.DEVNULL) as server:
        hurt, other = hurt.through(server), other.through(server)
        for response in (hurt.send("GET", "views/clocks"), hurt.send("POST", "seal")):
            assert (response.json()["code"], response.json()["seq"]) == ("log_damaged", 9)
        roll(other)
        assert_sound(server, other)
    rebuilt = run("rebuild", database=database)
    assert (rebuilt.returncode, "Entry 9" in rebuilt.stderr, other.campaign in rebuilt.stdout) == (
        1,
        True,
        True,
    )
