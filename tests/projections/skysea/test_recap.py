from tests.domain.skysea.cast import RAIDER, WANDU


def test_a_recap_reports_what_lasts_and_keeps_a_foes_numbers_from_players(sqlite_server):
    gm = sqlite_server.campaign("skysea")
    gm.post("skysea/characters/create", WANDU)
    gm.post("skysea/characters/create", RAIDER)
    gm.post("sessions", {})
    gm.post("skysea/guide/harm", {"characters": ["wandu", "raider"], "fall": {}, "cause": "a pit"})
    gm.post("skysea/items/move", {"character": "wandu", "item": "wandu-sword", "to": "pack"})
    gm.post("skysea/items/grant", {"character": "wandu", "gear": ["dagger"]})

    def told(reader):
        characters = reader.get("sessions/1/recap")["characters"]
        return {each["id"]: (each["gained"], each["lost"]) for each in characters}

    assert told(gm) == {"wandu": (["dagger"], ["1 life"]), "raider": ([], ["1 life"])}
    assert told(gm.invite("player")) == {"wandu": (["dagger"], ["1 life"])}
