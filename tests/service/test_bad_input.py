import json

import pytest

from tests.domain.trespasser.party import ASH
from tests.support.delves import roll

CREATE = "trespasser/characters/create"


def ash(**changes):
    return json.dumps(ASH | changes).encode()


@pytest.mark.parametrize(
    "name", ["Bryn Ó Dúill 🏹", 'D\'Arcy "X"; DROP TABLE--', "محمد", "北\u2028門"]
)
def test_names_come_back_unchanged(server, name):
    created = server.operator.post("/v1/campaigns", {"name": name, "system": "trespasser"})
    gm = server.gm_of(created)
    gm.post(CREATE, ASH | {"name": name})
    roll(gm, purpose=name)
    assert gm.get("")["name"] == gm.get("views/characters/ash")["name"] == name
    assert server.operator.items("/v1/campaigns")[-1]["name"] == name
    assert [each["purpose"] for each in gm.items("rolls", purpose=name)] == [name]


@pytest.mark.parametrize(
    ("path", "body", "field", "words"),
    [
        (CREATE, ash(name="a\0b"), "name", "NUL"),
        (CREATE, ash(name="a\ud800"), "name", "surrogate"),
        (CREATE, ash(**{"\ud800": 1}), "\ufffd", "surrogate"),
        (CREATE, ash(name="  "), "name", "blank"),
        (CREATE, ash(name="a\x1b[2J"), "name", "control"),
        (CREATE, ash(name="x" * 201), "name", "200"),
        (CREATE, ash(id="../x"), "id", "pattern"),
        (CREATE, ash(level="2"), "level", "integer"),
        (CREATE, ash(level=True), "level", "integer"),
        (CREATE, ash(level=1.5), "level", "integer"),
        (CREATE, ash(level=10**30), "level", "too large"),
        (CREATE, ash(levle=2), "levle", "no such field"),
        (CREATE, ash(skills=["magic", "magic"]), "skills", "twice"),
        (CREATE, ash(attributes={"might": 1}), "attributes.agility", "required"),
        (CREATE, ash(inventory=[{"kind": "ration"}] * 101), "inventory", "100"),
        (CREATE, ash(inventory=[{"kind": "cake"}]), "inventory.0.kind", "ration"),
        (
            "trespasser/dungeon/enter",
            b'{"rooms": [{"features": [{"name": 3}]}]}',
            "rooms.0.features.0.name",
            "string",
        ),
        ("rolls", b'{"expression": "1001d6"}', "expression", "1,000 dice"),
        ("rolls", b'{"expression": "7"}', "expression", "no dice"),
        ("rolls", b'{"expression": "d6", "dice": {"d6": [7]}}', "dice.d6", "1 to 6"),
        ("rolls", b'{"expression": "d6", "dice": {"ring": [1]}}', "dice.ring", "no such die"),
        ("rolls", b'{"expression": "d6", "expression": "d8"}', "expression", "twice"),
        ("rolls", b'{"expression": "d6",}', "body", "column 21"),
        ("rolls", b'{"expression": NaN}', "body", "NaN"),
        ("rolls", b'{"expression": "\xff"}', "body", "UTF-8"),
        ("rolls", b"[]", "body", "object"),
        ("rolls", b'{"a":' + b"[" * 20 + b"]" * 20 + b"}", "a", "16 deep"),
        pytest.param("rolls", b"[" * 100_000, "body", "16 deep", id="nesting"),
        ("undo", b'{"steps": 1, "to": 7}', "body", "only one"),
        ("sessions/one/end", b"{}", "n", "integer"),
        ("clocks/a/tick", b'{"clock": "b"}', "clock", "path"),
        ("rolls?secret=true", b'{"expression": "d6"}', "query", "body"),
    ],
)
def test_a_bad_body_names_its_field_and_appends_nothing(gm, path, body, field, words):
    head = gm.head
    response = gm.send("POST", path, content=body)
    error = response.json()["errors"][0]
    assert (response.status_code, error["field"], gm.head) == (422, field, head)
    assert words in error["message"]


@pytest.mark.parametrize(
    "path",
    [
        "rolls?limit=1001",
        "rolls?limit=1&limit=2",
        "rolls?charcter=ash",
        "rolls?purpose=%00",
        "events?after=-1",
        "events?after=99999999999999999999",
        "views/clocks?at=0",
        "views/characters/%00",
    ],
)
def test_a_bad_query_is_refused(gm, path):
    assert gm.refused(path) == (422, "invalid_request")


def test_bad_notation_gives_the_position(gm):
    problem = gm.send("POST", "rolls", json={"expression": "2d6 + x"}).json()
    assert (problem["errors"][0]["position"], "'x'" in problem["detail"]) == (7, True)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_a_mebibyte_is_refused(gm, chunked):
    body = b" " * (1024 * 1024 + 1)
    assert gm.send("POST", "rolls", content=iter([body]) if chunked else body).status_code == 413


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it_is_read(gm, encoding):
    body = '{\r\n"name": "Ödön",\r\n"segments": 4.0}\r\n'.encode(encoding)
    assert (
        gm.send("POST", "clocks", content=body).json()["summary"]
        == "The clock Ödön starts at 0 of 4."
    )


def test_unknown_routes_methods_and_games_get_problem_documents(server, gm):
    assert gm.refused("nothing") == gm.refused("/nothing") == (404, "not_found")
    assert gm.refused("undo") == (405, "method_not_allowed")
    problem = server.operator.send("POST", "/v1/campaigns", json={"name": "x", "system": "chess"})
    assert (problem.status_code, "trespasser" in problem.json()["detail"]) == (422, True)
    assert problem.json()["errors"][0]["field"] == "system"
