"""Servers that die, and servers that share a database."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.faults.workload import Workload
from tests.support.delves import delving
from tests.support.postgres import free_port
from tests.support.servers import Server, spawned


def test_nothing_is_lost_or_doubled_when_the_server_is_killed(database, rounds):
    port, chance = free_port(), random.Random(1)
    steady = Server(f"http://127.0.0.1:{port}", database)  # its client outlives each process
    with ExitStack() as last, steady.http:
        server = last.enter_context(spawned(database, port=port))
        with Workload([delving(steady.campaign()) for _ in range(3)] * 2).running() as load:
            for _ in range(rounds(2, 100)):
                load.progress()
                time.sleep(chance.random() / 20)
                server.process.kill()
                last.close()
                server = last.enter_context(spawned(database, port=port))
            load.progress()
        assert load.failures
        load.check(steady)


def test_two_servers_start_together_and_write_one_campaign(database, rounds):
    with ExitStack() as stack:
        with ThreadPoolExecutor(2) as pool:
            one, two = pool.map(lambda _: stack.enter_context(spawned(database)), range(2))
        gm = delving(one.campaign())
        gms, sam = [gm, gm.through(two)], gm.invite("player")
        with Workload(gms * 2, extras=("undo", "seal")).running() as load:
            load.progress(rounds(40, 3000))
            for writer, reader in [gms, gms[::-1]] * rounds(2, 10):
                seq = load.post(writer, "rolls", {"expression": "d20"})["seq"]
                assert reader.head >= seq
        assert load.failures == []
        load.check(one)
        load.check(two)

        assert sam.head == sam.through(two).head
        gm.post("members/player/revoke")
        assert {client.refused("events") for client in (sam, sam.through(two))} == {
            (401, "unauthorized")
        }
        assert gms[0].get("checkpoint") == gms[1].get("checkpoint")
