"""Commands and reads a second, beside the baselines."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from statistics import median

import httpx
from psycopg.conninfo import conninfo_to_dict

from tests.benchmarks.load import per_second
from tests.support.delves import delving
from tests.support.postgres import free_port
from tests.support.servers import eventually, spawned

CAMPAIGNS = 64
QUIET = {"dice": {"d10": [10]}}  # so that no encounter holds up the delve

ROLLS = [("rolls", {"expression": "1d20+3", "character": "ash"})]
MIX = [
    ("trespasser/dungeon/adjust-alarm", {"by": -2}),  # first, as a run may stop anywhere
    ("trespasser/dungeon/vandalize", {"characters": ["ash"], **QUIET}),
    ("trespasser/judge/damage", {"character": "ash", "amount": 2}),
    ("trespasser/dungeon/search", QUIET),
    ("trespasser/judge/check", {"attribute": "agility", "skill": "stealth"}),
    ("trespasser/judge/heal", {"character": "ash", "amount": "1d4+2"}),
]


@contextmanager
def baseline(name, **variables):
    port = free_port()
    app = ["--factory", f"tests.benchmarks.baselines:{name}", "--port", str(port)]
    command = [sys.executable, "-m", "uvicorn", *app, "--log-level", "critical", "--no-access-log"]
    with subprocess.Popen(command, env=os.environ | variables) as process:
        try:
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
                eventually(lambda: _answers(client))
                yield client
        finally:
            process.terminate()


def _answers(client):
    with suppress(httpx.TransportError):
        return client.get("/")


def _library_settings(database):
    if database.startswith("sqlite"):
        path = database.removeprefix("sqlite:///") + ".textbook"
        return {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": path}
    parts = {"password": "unused", **conninfo_to_dict(database)}
    settings = {
        f"POSTGRES_{name.upper()}": parts[name]
        for name in ("dbname", "host", "port", "user", "password")
    }
    return settings | {
        "PERSISTENCE_MODULE": "eventsourcing.postgres",
        "POSTGRES_SCHEMA": parts["options"].rpartition("=")[2],
        "POSTGRES_POOL_SIZE": "10",
    }


def calls(gms, requests):
    return [
        (f"/v1/campaigns/{gm.campaign}/{path}", gm.token, body)
        for path, body in requests
        for gm in gms
    ]


def measure(database, runs, seconds=3):
    """Each run measures every figure in turn. Ratios are taken within a run, as machines drift."""
    with (
        baseline("empty") as empty,
        baseline("textbook", **_library_settings(database)) as textbook,
        spawned(database, cold=True, rate_limit="100000") as server,
    ):
        gms = [delving(server.campaign()) for _ in range(CAMPAIGNS)]
        ids = [textbook.post("/campaigns").json()["id"] for _ in range(CAMPAIGNS)]

        def ours(requests):
            return server.url, calls(gms, requests)

        def theirs(requests):
            """As many events as each of ours writes."""
            sizes = [len(gms[0].post(path, body)["events"]) for path, body in requests * 3]
            rolls = [
                (f"/campaigns/{id}/rolls", "", {"expression": "1d20", "events": n})
                for n in sizes
                for id in ids
            ]
            return str(textbook.base_url), rolls, 0.1  # it does not retry a write that loses a race

        loads = {
            "empty route": (str(empty.base_url), [("/", "", None)]),
            "textbook, rolls": theirs(ROLLS),
            "rolls": ours(ROLLS),
            "textbook, mix": theirs(MIX),
            "mix": ours(MIX),
            "view": ours([("views/dungeon-alarm", None)]),
        }
        rounds = [
            {name: per_second(*load, seconds=seconds) for name, load in loads.items()}
            for _ in range(runs)
        ]

    def ratio(name, other, form):
        ratios = [each[name] / each[other] for each in rounds]
        return f"{form} ({form} to {form})".format(median(ratios), min(ratios), max(ratios))

    for name in loads:
        yield f"{name}, a second", f"{median(each[name] for each in rounds):,.0f}"
    for name in ("rolls", "mix"):
        yield f"{name} against the textbook", ratio(name, f"textbook, {name}", "{:.1f}x")
    for name in ("rolls", "mix", "view"):
        yield f"{name} against the empty route", ratio(name, "empty route", "{:.0%}")
