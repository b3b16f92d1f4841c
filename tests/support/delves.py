"""A Trespasser party in a dungeon, over HTTP."""

from tests.domain.trespasser.party import ASH, BARROW, BRYN


def with_party(gm):
    gm.post("trespasser/characters/create", ASH)
    gm.post("trespasser/characters/create", BRYN)
    return gm


def delving(gm):
    """At the gate of the Barrow, with two actions left and only the mural found."""
    with_party(gm).post("trespasser/dungeon/enter", BARROW)
    gm.post("trespasser/dungeon/explore", {"dice": {"d20": [9, 2]}})
    return gm


def alarm(client, **query):
    view = client.get("views/dungeon-alarm", **query)
    return view["alarm"], view["round"], view["actions_left"]


def roll(client, expression="1d20", **fields):
    """The roll's entry, as the sender sees it."""
    return client.post("rolls", {"expression": expression, **fields})["events"][-1]


def clock(gm, id="doom", **fields):
    return gm.post("clocks", {"id": id, "name": id.title(), "segments": 8, **fields})


def tick(gm, by=1, id="doom"):
    return gm.post(f"clocks/{id}/tick", {"by": by})


def filled(client, id="doom", **query):
    clocks = {each["id"]: each["filled"] for each in client.items("views/clocks", **query)}
    return clocks.get(id)
