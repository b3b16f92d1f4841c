import json
import re
import socket

import pytest

from projections.games import RULESETS
from tests.support.archives import download, parsed, rehashed, written
from tests.support.command import run
from tests.support.delves import delving, roll
from tests.support.servers import OPERATOR, Client, spawned


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path / 'test.db'}"


def test_serve_shows_a_new_operator_token_once(sqlite, tmp_path):
    with spawned(sqlite, operator_token="") as server:
        token = re.search(r"ql_operator_[\w-]+", server.greeting)[0]
        assert str(tmp_path / "test.db") in server.greeting
    with spawned(sqlite, "--workers", "2", cold=True, operator_token="") as server:
        assert "ql_operator" not in server.greeting
        assert Client(server.http, token).get("/v1/campaigns")["items"] == []
        assert server.http.get("/readyz").is_success


def test_serve_says_why_it_cannot_start(sqlite, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = run("serve", "--port", taken.getsockname()[1], "--database", sqlite)
    (tmp_path / "test.db").write_text("a shopping list, and no database at all")
    wrong = run("serve", "--port", 0, database=sqlite)
    assert (busy.returncode, wrong.returncode) == (1, 1)
    assert "Cannot listen" in busy.stderr
    assert "not a database" in wrong.stderr


@pytest.mark.parametrize("system", RULESETS)
def test_the_demo_plays_and_what_it_suggests_works(sqlite_server, system):
    result = run("demo", "--system", system, database=sqlite_server.database)
    assert result.returncode == 0, result.stderr
    campaign = re.search(r"The campaign is (\w+)", result.stdout)[1]
    hints = re.findall(
        r'"\$C/(\S+)" -H "Authorization: Bearer (\S+)"(?: -d \'(.*)\')?', result.stdout
    )
    assert hints
    for path, token, body in hints:
        client = Client(sqlite_server.http, token, campaign)
        assert client.send("POST" if body else "GET", path, content=body).is_success


def test_export_verify_import_and_rebuild_on_the_database(server, gm, tmp_path, sqlite):
    roll(delving(gm))
    (tmp_path / "kept.json").write_text(json.dumps(gm.get("checkpoint")))
    archive, key = tmp_path / "out.jsonl.gz", gm.get("/v1/keys")["items"][0]["key"]
    assert run("export", gm.campaign, "-o", archive, database=server.database).returncode == 0
    verify = run("verify", archive, "--checkpoint", tmp_path / "kept.json", "--key", key)
    assert (verify.returncode, "1 proved, 2 entered" in verify.stdout) == (0, True)
    made = json.loads(run("import", archive, database=server.database).stdout)
    assert run("rebuild", made["id"], database=server.database).returncode == 0
    assert server.gm_of(made).views() == gm.views()


def test_export_replay_and_import_through_a_server(sqlite_server, tmp_path):
    gm = sqlite_server.campaign()
    gm.post("sessions")
    sam = delving(gm).invite("player")
    head, remote = gm.head, {"url": sqlite_server.url}
    assert "flagstone" not in run("export", token=sam.token, **remote).stdout
    assert gm.head == head
    full = run("export", token=gm.token, **remote).stdout
    assert "seed.revealed" in full
    assert "token" in run("import", "-", "--token", OPERATOR, input=full, **remote).stdout
    assert "dungeon-alarm/actions_left: 3 -> 2" in run("replay", token=sam.token, **remote).stdout
    stepped = run("replay", gm.campaign, "--step", input="\nq\n", database=sqlite_server.database)
    assert ("Ash joins" in stepped.stdout, "Bryn joins" in stepped.stdout) == (True, False)


def test_verify_exits_1_for_a_fault_and_3_for_other_rules(sqlite_server, tmp_path):
    gm = delving(sqlite_server.campaign())
    lines = parsed(download(gm))
    broken = run("verify", "-", input=written(lines[:-1]).decode())
    assert (broken.returncode, "cut off" in broken.stdout) == (1, True)
    (tmp_path / "kept.json").write_text(json.dumps(gm.get("checkpoint") | {"seq": 9}))
    forged = run("verify", "-", "--checkpoint", tmp_path / "kept.json", input="")
    assert (forged.returncode, "signature" in forged.stderr) == (1, True)
    lines[8]["data"]["rules"] = 0
    assert run("verify", "-", input=written(rehashed(lines)).decode()).returncode == 3


def test_seal_all_gives_every_campaign_new_seeds(sqlite):
    with spawned(sqlite) as server:
        gms = [server.campaign(), server.campaign()]
        before = [roll(gm)["data"]["seed"] for gm in gms]
        assert run("seal", "--all", database=sqlite).stdout == "Sealed 2 campaigns.\n"
        assert not {roll(gm)["data"]["seed"] for gm in gms} & set(before)
