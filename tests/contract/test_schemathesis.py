"""Schemathesis, with all its checks, against campaigns that the bot has played.

By default each role tries a part of one game. With --long every role tries all of every game, with
more examples and the coverage and stateful phases too.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

from projections.games import RULESETS
from service.telemetry import REQUESTS
from tests.properties.test_time import opened

QUICK = {
    ("trespasser", "gm"): "/dungeon/|\\{campaign\\}(?!/(trespasser|skysea|five-rings|views)/)",
    ("skysea", "player"): "/skysea/actions/|/rolls$|/prompts/",
    ("five-rings", "auditor"): "/views/|/rolls|/sessions|/events",
    ("trespasser", "operator"): "^/v1/(campaigns(/import)?|keys)$",
}

CONFIG = """
seed = 1
suppress-health-check = ["all"]
warnings = false
cache.enabled = false
parameters = {{ "path.campaign" = "{campaign}" }}
dictionaries.ids.values = {ids}

[generation]
max-examples = {examples}
database = "none"
no-shrink = true
dictionaries.string = {{ dictionary = "ids", probability = 0.8 }}

[checks]
enabled = true
# A request that fits the schema can still be refused by the rules, or make no sense to them.
positive_data_acceptance.expected-statuses = ["2xx", "304", "403", "404", "409", "412", "422"]
negative_data_rejection.expected-statuses = ["400", "401", "403", "404", "405", "413", "422"]

[[operations]]
include-operation-id = "stream_events"  # it never ends
enabled = false

[[operations]]
include-path-regex = "/members/"  # or it would revoke its own token
parameters = {{ "path.campaign" = "{campaign}", "path.member" = "spare" }}
"""


def answers():
    [metric] = REQUESTS.collect()
    counts = Counter()
    for sample in metric.samples:
        if sample.name.endswith("_total"):
            counts[sample.labels["status"]] += sample.value
    return counts


@pytest.mark.parametrize("role", ["gm", "player", "auditor", "operator"])
@pytest.mark.parametrize("system", RULESETS)
def test_the_api_keeps_to_its_document(sqlite_server, system, role, rounds, tmp_path):
    others = "|".join(other for other in RULESETS if other != system)
    paths = rounds(QUICK.get((system, role)), f"^(?!.*/({others})(/|$))")
    if paths is None:
        pytest.skip("only with --long")
    bot, gm, scene = opened(sqlite_server, system, seed=4)
    gm.post("sessions")
    for _ in range(40):
        move = bot.move(scene)
        scene = move.scene
        gm.post(*move.request())
    gm.invite("player", name="Spare")
    caller = {
        "gm": gm,
        "player": gm.invite("player", *scene.known.names()),
        "auditor": gm.invite("auditor"),
        "operator": replace(sqlite_server.operator, campaign=gm.campaign),
    }[role]
    ids = sorted({id for found in bot.ids(scene.state).values() for id in found})
    config = CONFIG.format(campaign=gm.campaign, ids=json.dumps(ids), examples=rounds(2, 25))
    (tmp_path / "schemathesis.toml").write_text(config)
    before = answers()
    result = subprocess.run(
        [
            *[sys.executable, "-m", "schemathesis.cli", "run", f"{sqlite_server.url}/openapi.json"],
            *["--header", f"Authorization: Bearer {caller.token}", "--include-path-regex", paths],
            *["--phases", rounds("examples,fuzzing", "examples,coverage,fuzzing,stateful")],
            *rounds([], ["--max-time", "200"]),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout[-6000:] + result.stderr[-2000:]
    assert int(re.search(r"Tested: (\d+)", result.stdout)[1]) >= 3
    if rounds(False, True):
        print(result.stdout[-1500:])
    statuses = answers() - before
    assert statuses["200"] + statuses["201"] > 3, statuses
    assert statuses["409"] > 3 or role in ("auditor", "operator"), statuses
