import random
import socket
import threading
from contextlib import ExitStack
from itertools import islice

import pytest

from service.api.routes import stream
from tests.support.delves import clock, roll
from tests.support.servers import eventually, serving, spawned
from tests.support.streams import entries_until, following


def test_a_stream_starts_now_seals_secrets_and_tells_of_an_undo(gm):
    sam = gm.invite("player")
    start = gm.head
    with following(sam) as messages:
        clock(gm, secret=True)
        entries = entries_until(messages, gm.post("undo")["seq"])
    assert entries == sam.items("events", after=start)
    assert [entry.get("type") for entry in entries] == [None, None, None, "time.moved"]


def test_a_reader_cut_off_a_hundred_times_gets_every_entry_once(database):
    with serving(database) as one, serving(database) as two:
        gm, done, chance = one.campaign(), threading.Event(), random.Random(1)

        def write():
            while not done.wait(0.005):
                roll(gm)

        writer = threading.Thread(target=write)
        writer.start()
        entries = []
        try:
            for _ in range(100):
                reader = gm.through(chance.choice([one, two]))
                with following(reader, {"Last-Event-ID": str(len(entries))}, after=0) as messages:
                    entries += entries_until(messages, len(entries) + chance.randint(1, 8))
        finally:
            done.set()
            writer.join()
        head = roll(gm)["seq"]
        with following(gm.through(two), after=len(entries)) as messages:
            entries += entries_until(messages, head)
        assert entries == gm.items("events")


def test_a_stream_ends_when_its_token_is_revoked_on_another_server(database):
    with serving(database) as one, serving(database) as two:
        gm = one.campaign()
        with following(gm.invite("player").through(two)) as messages:
            gm.post("members/player/revoke")
            assert [(event, data["code"]) for event, _, data in messages] == [
                ("end", "unauthorized")
            ]


def test_an_idle_stream_is_kept_alive(gm, monkeypatch):
    monkeypatch.setattr(stream, "KEEP_ALIVE_SECONDS", 0.05)
    with following(gm) as messages:
        assert [event for event, _, _ in islice(messages, 2)] == [":", ":"]


def test_a_place_past_the_head_is_refused(gm):
    assert gm.refused("stream?after=999") == (422, "seq_out_of_range")
    assert gm.refused("stream", headers={"Last-Event-ID": "x"}) == (422, "invalid_request")


def test_more_readers_than_database_connections_all_hear(gm):
    with ExitStack() as stack:
        readers = [stack.enter_context(following(gm)) for _ in range(30)]
        head = roll(gm)["seq"]
        assert {len(entries_until(messages, head)) for messages in readers} == {2}


@pytest.mark.parametrize("store", ["sqlite"])
def test_a_reader_that_stops_reading_is_dropped(server, gm, monkeypatch, caplog):
    monkeypatch.setattr(stream, "STALLED_SECONDS", 0.1)
    with socket.socket() as reader:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        reader.connect(("127.0.0.1", server.http.base_url.port))
        request = f"GET /v1/campaigns/{gm.campaign}/stream HTTP/1.1\r\nHost: x\r\n"
        reader.sendall(f"{request}Authorization: Bearer {gm.token}\r\n\r\n".encode())
        eventually(lambda: roll(gm, "1000d6") and "could not keep up" in caplog.text)
        received = b"".join(iter(lambda: reader.recv(1 << 20), b""))
    assert 0 < received.count(b"dice.rolled") < len(gm.items("rolls"))


def test_a_stream_does_not_hold_up_shutdown_and_resumes_after_it(database):
    with spawned(database) as server:
        gm = server.campaign()
        start = gm.head
        with following(gm) as messages:
            server.process.terminate()
            server.process.join(timeout=8)  # uvicorn would wait for 10 seconds
            assert not server.process.is_alive()
            assert list(messages) == []
    with spawned(database) as server:
        gm = gm.through(server)
        head = roll(gm)["seq"]
        with following(gm, {"Last-Event-ID": str(start)}) as messages:
            assert [entry["seq"] for entry in entries_until(messages, head)] == [start + 1, head]
