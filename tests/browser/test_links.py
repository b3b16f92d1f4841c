import re

from tests.support.command import run
from tests.support.servers import OPERATOR, Client, spawned


def test_serve_links_to_the_console_with_a_token_only_if_it_made_it(tmp_path):
    database = f"sqlite:///{tmp_path / 'test.db'}"
    with spawned(database, operator_token="") as server:
        assert f"{server.url}/#token=ql_operator_" in server.greeting
    with spawned(database) as server:
        assert f"{server.url}/\n" in server.greeting
        assert OPERATOR not in server.greeting


def test_the_demo_prints_a_link_for_each_member(sqlite_server):
    printed = run("demo", "--url", sqlite_server.url, database=sqlite_server.database).stdout
    links = re.findall(rf"(\w+) +{sqlite_server.url}/#token=(ql_([^_]+)_\S+)", printed)
    assert [member for member, *_ in links] == ["gm", "player", "auditor"]
    for member, token, campaign in links:
        assert Client(sqlite_server.http, token, campaign).get("")["you"]["id"] == member
