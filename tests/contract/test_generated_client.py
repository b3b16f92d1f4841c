import importlib
import json
import re
import subprocess
import sys
from pathlib import Path

from service.api.openapi import in_use
from tests.domain.trespasser.party import ASH, BARROW

DOCUMENT = Path(__file__).parents[2] / "openapi/v1.json"


def only_a_delve(api):
    """Generating the whole client takes minutes, so that is left to --long."""
    paths = r"/(campaigns|sessions|undo|rolls|dungeon-alarm)$|trespasser/(characters|dungeon)/"
    api["paths"] = {path: each for path, each in api["paths"].items() if re.search(paths, path)}
    schemas, sent = api["components"]["schemas"], json.dumps(api["paths"])
    entries = r"/(Sealed|Command|Dice|Time|Session|Trespasser(Character|Items|Dungeon|Alarm))"
    schemas["AnyEntry"]["oneOf"] = [
        e for e in schemas["AnyEntry"]["oneOf"] if re.search(entries, e["$ref"])
    ]
    schemas["AnyRequest"]["anyOf"] = [
        r for r in schemas["AnyRequest"]["anyOf"] if json.dumps(r) in sent
    ]
    api["components"]["schemas"] = in_use(schemas, [api["paths"], api["components"]["responses"]])
    return api


def test_a_generated_client_plays_a_short_session(sqlite_server, tmp_path, monkeypatch, rounds):
    api = rounds(only_a_delve, dict)(json.loads(DOCUMENT.read_text()))
    (tmp_path / "api.json").write_text(json.dumps(api))
    (tmp_path / "config.yml").write_text("post_hooks: []")
    generate = [sys.executable, "-m", "openapi_python_client", "generate", "--path", "api.json"]
    options = ["--meta", "none", "--output-path", "generated", "--config", "config.yml"]
    result = subprocess.run([*generate, *options], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "Unable to" not in result.stderr + result.stdout, result.stderr[:3000]
    monkeypatch.syspath_prepend(tmp_path)
    generated, models = map(importlib.import_module, ["generated", "generated.models"])

    def call(token, operation, *path, **arguments):
        with generated.AuthenticatedClient(sqlite_server.url, token) as client:
            module = importlib.import_module(f"generated.api.{operation}")
            return module.sync(*path, client=client, **arguments)

    new = models.NewTrespasserCampaign(name="Generated", system="trespasser")
    campaign = call(sqlite_server.operator.token, "table.create_campaign", body=new)

    def play(operation, body=None, **arguments):
        arguments |= {"body": body} if body else {}
        return call(campaign.token, operation, campaign.id, **arguments)

    play("table.start_session", models.StartSession(title="First"))
    create = models.TrespasserCharactersCreate.from_dict(ASH)
    play("trespasser_characters.trespasser_characters_create", create)
    play(
        "trespasser_dungeon.trespasser_dungeon_enter",
        models.TrespasserDungeonEnter.from_dict(BARROW),
    )
    noise = play(
        "trespasser_dungeon.trespasser_dungeon_vandalize", models.TrespasserDungeonVandalize()
    )
    assert isinstance(noise.events[2], models.TrespasserAlarmChangedEntry)
    assert noise.events[2].data.to == play("views.view_dungeon_alarm").alarm == 1
    refusal = play("trespasser_dungeon.trespasser_dungeon_hide", models.TrespasserDungeonHide())
    assert refusal.code == "not_secluded"
    assert play("time.undo", models.Undo(preview=True)).undone == [noise.command]
    play("time.undo", models.Undo())
    assert [roll.undone for roll in play("rolls.list_rolls", character="ash").items] == [True]
