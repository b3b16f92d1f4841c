import csv
import io

import pytest

from domain.core.dice.fair import commitment, server_face
from tests.support.delves import delving, roll, with_party


def test_entered_faces_come_first_and_spare_ones_are_reported(gm):
    answer = gm.post(
        "rolls", {"expression": "2d6+dF", "dice": {"d6": [4], "fudge": [1], "d20": [9]}}
    )
    dice = answer["events"][-1]["data"]["dice"]
    assert [die["source"] for die in dice] == ["entered", "server", "entered"]
    assert answer["events"][-1]["data"]["total"] == 4 + dice[1]["face"] - 1
    assert answer["spare_dice"] == {"d20": [9]}


def test_a_seed_is_committed_before_its_dice_and_shown_only_by_the_seal(gm):
    entry = roll(gm, "3d20", nonce="mine")
    before = gm.send("GET", "archive").text
    seeds = {
        e["data"]["scope"]: e["data"] for e in gm.post("seal")["events"] if "seed" in e["data"]
    }
    seed = bytes.fromhex(seeds["public"]["seed"])
    assert commitment(seed) == entry["data"]["seed"]
    assert before.index(commitment(seed)) < before.index("dice.rolled")
    assert seed.hex() not in before
    faces = [server_face(seed, entry["command"], "mine", index, 20) for index in range(3)]
    assert [die["face"] for die in entry["data"]["dice"]] == faces
    assert seeds["secret"]["seed"] not in gm.invite("player").send("GET", "archive").text
    assert roll(gm)["data"]["seed"] != entry["data"]["seed"]


def test_who_sees_a_secret_roll_and_a_blind_one(server):
    gm = server.campaign(entered_dice="anyone")
    sam, kim, auditor = gm.invite("player"), gm.invite("player"), gm.invite("auditor")
    roll(gm, purpose="gm's", secret=True)
    secret = sam.post("rolls", {"expression": "d20", "purpose": "shared", "secret": True})
    blind = roll(sam, purpose="blind", blind=True, dice={"d20": [20]})
    assert secret["summary"] == "Something happens behind the screen."
    assert set(blind) == {"seq", "sealed", "digest", "hash"}

    def seen(client):
        return [each["purpose"] for each in client.items("rolls")]

    assert (seen(kim), seen(sam), seen(auditor)) == ([], ["shared"], ["gm's", "shared", "blind"])
    assert gm.items("rolls")[-1]["dice"][0]["source"] == "server"
    assert "Blind: 1d20" in gm.post(f"rolls/{blind['seq']}/reveal")["summary"]
    gm.post("undo")
    assert (seen(kim), kim.items("rolls")[0]["revealed"]) == (["blind"], True)
    assert gm.refused(f"rolls/{blind['seq']}/reveal", {}) == (409, "not_secret")
    assert gm.refused("rolls/2/reveal", {}) == (404, "unknown_roll")


def test_filters_agree_with_a_plain_search_across_the_index_and_its_tail(gm):
    sam = with_party(gm).invite("player", "ash")
    for number in range(330):
        if number in (100, 290):
            gm.post("sessions" if number == 100 else "sessions/1/end")
        if number % 3:
            roll(sam, f"d{6 if number % 5 else 20}", character="ash", purpose=f"p{number % 4}")
        else:
            roll(gm, "d20+dF", dice={"d20": [1]} if number % 2 else None)
        if number % 50 == 49:
            gm.post("undo", {"steps": 3})
    everything = gm.items("rolls")
    assert (len(everything), sum(each["undone"] for each in everything)) == (330, 18)
    for query, wanted in [
        ({"character": "ash", "die": "20"}, lambda r: r["expression"] == "d20"),
        ({"member": "gm", "session": 1}, lambda r: r["by"] == "gm" and r["session"] == 1),
        ({"die": "fudge", "undone": True}, lambda r: r["by"] == "gm" and r["undone"]),
        ({"purpose": "p1", "undone": False}, lambda r: r["purpose"] == "p1" and not r["undone"]),
        ({"source": "entered"}, lambda r: r["dice"][0]["source"] == "entered"),
    ]:
        expected = list(filter(wanted, everything))
        assert expected
        assert gm.items("rolls", limit=17, **query) == expected
        assert gm.items("rolls", limit=17, newest_first=True, **query) == expected[::-1]
    assert gm.get("rolls/statistics")["rolls"] == gm.get("rolls/statistics")["rolls"] == 330


def test_a_roll_explains_itself(gm):
    body = {"characters": ["ash"], "target": 12, "modifier": -1, "dice": {"d20": [14]}}
    delving(gm).post("trespasser/dungeon/vandalize", body)
    [record] = gm.items("rolls", purpose="vandalize")
    assert {m["name"]: m["value"] for m in record["modifiers"]} == {
        "might": 3,
        "athletics": 1,
        "gm": -1,
    }
    assert (record["total"], record["target"]) == (17, {"value": 12, "by_hand": True})
    assert (record["outcome"], record["degrees"]) == ("success", [{"name": "sparks", "value": 1}])


def test_the_spreadsheet_keeps_text_as_text_and_totals_as_numbers(gm):
    sam = with_party(gm).invite("player", "ash", name='=HYPERLINK("x"), Ödön')
    roll(gm, "-1d4", purpose="@cmd", dice={"d4": [3]})
    roll(sam, "2d6kh1", character="ash", secret=True, blind=True)
    raw = gm.send("GET", "rolls.csv").content
    assert raw.startswith(b"\xef\xbb\xbf")
    first, second = csv.DictReader(io.StringIO(raw.decode("utf-8-sig")))
    assert (first["total"], first["expression"], first["purpose"]) == ("-3", "'-1d4", "'@cmd")
    assert (second["member_name"], second["character_name"]) == ('\'=HYPERLINK("x"), Ödön', "Ash")
    assert second["dice"].count("(dropped)") == 1
    assert len(sam.send("GET", "rolls.csv").text.splitlines()) == 2
    assert len(gm.send("GET", "rolls.csv?character=bryn").text.splitlines()) == 1


def enter(gm, faces, sides=20, **fields):
    return roll(gm, f"{len(faces)}d{sides}", dice={f"d{sides}": faces}, **fields)


def test_a_d20_that_favours_20_is_flagged_and_never_pooled_with_server_dice(gm):
    loaded = [20] * 200 + [1 + number % 19 for number in range(1800)]
    enter(gm, loaded[:1000])
    enter(gm, loaded[1000:])
    roll(gm, "99d20")
    server, entered = gm.get("rolls/statistics")["by_die"]
    assert (server["count"], server["verdict"], server["p_value"]) == (99, "too_few", None)
    assert (entered["count"], entered["verdict"], entered["faces"][19]) == (2000, "unusual", 200)
    assert "20 came up 200 times, where about 100 were expected" in entered["meaning"]
    assert gm.get("rolls/statistics")["entered_by"] == [
        {"member": "gm", "name": "GM", "dice": 2000}
    ]


def test_a_groups_figures(gm):
    enter(with_party(gm), [4] * 8 + [3] * 4 + [1, 2] * 4, sides=4, character="ash")
    enter(gm, [1], sides=4, character="bryn", secret=True)
    statistics = gm.invite("player").get("rolls/statistics")
    [group] = statistics["by_character"]
    assert (group["name"], group["faces"], group["mean"]) == ("Ash", [4, 4, 4, 8], 2.8)
    assert group["streaks"] == {"high": 12, "low": 8, "same": 8}
    # (1 + 1 + 1 + 9) / 5 on 3 degrees of freedom; three groups were tested, so Holm triples it.
    assert (group["chi_square"], group["p_value"]) == pytest.approx((2.4, 0.4936), abs=1e-4)
    assert (group["adjusted_p_value"], group["verdict"]) == (1, "fair")
    assert gm.get("rolls/statistics", character="bryn")["rolls"] == 1


def test_rolls_made_again_after_an_undo_and_overrides_stand_out(gm):
    enter(with_party(gm), [2], purpose="save", character="ash")
    gm.post("undo")
    gm.post("trespasser/characters/override", {"character": "ash", "hp": 1, "reason": "Mercy"})
    gm.post("undo")
    enter(gm, [9], purpose="save", character="bryn")
    enter(gm, [19], purpose="save", character="ash")
    gm.post("undo")
    gm.post("redo")
    enter(gm, [5], purpose="save", character="ash")
    statistics = gm.get("rolls/statistics")
    [undo] = statistics["repeated"]["items"]
    assert [(r["old"]["total"], r["new"]["total"]) for r in undo["repeats"]] == [(2, 19)]
    assert [(o["reason"], o["undone"]) for o in statistics["overrides"]["items"]] == [
        ("Mercy", True)
    ]


def test_statistics_list_the_latest_twenty_sessions_and_a_filter_reaches_the_rest(gm):
    for number in range(1, 23):
        gm.post("sessions")
        enter(gm, [number % 20 + 1])
        gm.post(f"sessions/{number}/end")
    statistics = gm.get("rolls/statistics")
    assert [group["id"] for group in statistics["by_session"]] == [str(n) for n in range(3, 23)]
    assert statistics["by_die"][0]["count"] == 22
    assert [group["mean"] for group in gm.get("rolls/statistics", session=1)["by_session"]] == [2]
