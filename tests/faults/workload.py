"""Clients that retry under their idempotency keys, and what must hold when they are done."""

import itertools
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

from service.store.rebuild import rebuild
from tests.support.archives import download, verified
from tests.support.scenes import Scene
from tests.support.servers import eventually

PATIENCE_SECONDS = 60
MAX_COMMANDS = 20_000
PLAY = [
    ("rolls", {"expression": "2d6"}),
    ("trespasser/dungeon/adjust-alarm", {"by": 1}),
    ("trespasser/judge/check", {"attribute": "agility", "skill": "stealth"}),
]


class Workload:
    def __init__(self, gms, extras=()):
        """`extras` are sent now and then among the play, and may be refused."""
        self.gms, self.extras = gms, extras
        self._heads = {gm.campaign: gm.head for gm in gms}
        self.acknowledged = []
        self.failures = []
        self._numbers = itertools.count()
        self._stopping = threading.Event()

    @contextmanager
    def running(self):
        with ThreadPoolExecutor(len(self.gms)) as pool:
            self._clients = [pool.submit(self._play, gm) for gm in self.gms]
            try:
                yield self
            finally:
                self._stopping.set()
        for client in self._clients:
            client.result()

    def progress(self, commands=5):
        """Wait until more commands have been acknowledged."""
        goal = len(self.acknowledged) + commands
        eventually(
            lambda: len(self.acknowledged) >= goal or any(c.done() for c in self._clients), 60
        )

    def post(self, gm, path, body):
        self.acknowledged.append((gm.campaign, path, answer := gm.post(path, body)))
        return answer

    def _play(self, gm):
        while not self._stopping.is_set() and (number := next(self._numbers)) < MAX_COMMANDS:
            path, body = PLAY[number % len(PLAY)]
            if extra := self.extras and number % 7 == 6:
                path, body = self.extras[number // 7 % len(self.extras)], {}
            response = self._send(gm, path, body, f"n{number}")
            assert response.is_success or (extra and response.status_code == 409), response.text
            if response.is_success:
                self.acknowledged.append((gm.campaign, path, response.json()))

    def _send(self, gm, path, body, key):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                response = gm.send("POST", path, {"Idempotency-Key": key}, json=body)
                if response.status_code != 503:
                    return response
                self.failures.append(response)
            except httpx.TransportError as error:
                self.failures.append(error)
            assert time.monotonic() < deadline, self.failures[-1]
            time.sleep(0.05)

    def check(self, server):
        """Each acknowledged command is there once and whole, and nothing else is."""
        assert {path for _, path, _ in self.acknowledged} >= {*dict(PLAY), *self.extras}
        for gm in {gm.campaign: gm.through(server) for gm in self.gms}.values():
            told = (e for id, _, a in self.acknowledged if id == gm.campaign for e in a["events"])
            stored = gm.items("events", after=self._heads[gm.campaign])
            assert stored == sorted(told, key=lambda entry: entry["seq"])
            assert_sound(server, gm)


def assert_sound(server, gm):
    """Deciding every command again also shows that none is half there."""
    assert verified(download(gm)).not_decided_again == 0
    with server.log(gm) as log:
        head = list(rebuild(log, log.head()))[-1]
        ledger = log.ledger_at(head)
    for name, shown in gm.views().items():
        assert Scene(log.system, ledger).view(name) == (
            {item["id"]: item for item in shown["items"]} if "items" in shown else shown
        )
