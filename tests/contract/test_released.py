"""The two promises, held against what each release left under tests/releases/."""

import copy
import gzip
import json
from pathlib import Path

import pytest

from service.api.openapi import document
from tests.contract.compatibility import Comparison
from tests.support.archives import download, upload, verified
from tests.support.delves import roll
from tests.support.servers import Client, serving

RELEASES = sorted(path for path in (Path(__file__).parents[1] / "releases").glob("format-*"))
by_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def unpacked(path):
    return gzip.decompress(path.read_bytes())


def holds(kept, now):
    """A later release may add fields, and changes none."""
    if isinstance(kept, dict):
        return all(name in now and holds(value, now[name]) for name, value in kept.items())
    if isinstance(kept, list):
        return len(kept) == len(now) and all(map(holds, kept, now))
    return kept == now


def assert_whole(gm, kept, archive):
    assert download(gm).partition(b"\n")[2].startswith(archive.partition(b"\n")[2])
    assert holds(kept["views"], gm.views())
    roll(gm)
    verified(download(gm), kept["checkpoint"])


def test_there_is_a_release_to_hold_to():
    assert RELEASES


@by_release
def test_the_api_breaks_no_client_of_a_release(release):
    released = json.loads(unpacked(release / "openapi.json.gz"))
    assert list(Comparison(released, document()).breaks()) == []


@by_release
def test_a_released_database_opens_whole(release, tmp_path):
    (tmp_path / "old.db").write_bytes(unpacked(release / "questledger.db.gz"))
    with serving(f"sqlite:///{tmp_path / 'old.db'}") as server:
        for system, kept in json.loads(unpacked(release / "campaigns.json.gz")).items():
            gm = Client(server.http, kept["token"], kept["id"])
            assert gm.get("checkpoint") == kept["checkpoint"]
            assert gm.post(*kept["retry"])["command"] == kept["retried_command"]
            assert_whole(gm, kept, unpacked(release / f"{system}.jsonl.gz"))


@by_release
def test_a_released_archive_imports_whole(release, server):
    for system, kept in json.loads(unpacked(release / "campaigns.json.gz")).items():
        archive = unpacked(release / f"{system}.jsonl.gz")
        assert_whole(server.gm_of(upload(server, archive).json()), kept, archive)


def _faces(api):
    [faces] = _schemas(api)["FreeRoll"]["properties"]["dice"]["anyOf"][0][
        "patternProperties"
    ].values()
    return faces


def _schemas(api):
    return api["components"]["schemas"]


@pytest.mark.parametrize(
    ("change", "found"),
    [
        (lambda api: api["paths"].pop("/v1/keys"), "get /v1/keys is gone"),
        (lambda api: _schemas(api)["ClockView"]["properties"].pop("filled"), "filled is gone"),
        (lambda api: _schemas(api)["ClockView"]["required"].pop(), "no longer required"),
        (
            lambda api: _schemas(api)["ClockTickedData"]["properties"]["by"].update(type="string"),
            "by was integer",
        ),
        (lambda api: _schemas(api)["FreeRoll"]["required"].append("purpose"), "now required"),
        (
            lambda api: _schemas(api)["StartClock"]["properties"]["segments"].update(maximum=9),
            "accepts less",
        ),
        (
            lambda api: _schemas(api)["AddMember"]["properties"]["role"]["enum"].pop(),
            "lost the values",
        ),
        (lambda api: api["paths"]["/v1/campaigns"]["get"]["parameters"].pop(), "limit is gone"),
        (lambda api: _faces(api)["items"].update(maximum=20), "accepts less"),
    ],
)
def test_the_comparison_sees_a_break_and_allows_the_reverse_of_a_removal(change, found):
    changed = copy.deepcopy(document())
    change(changed)
    assert any(found in each for each in Comparison(document(), changed).breaks())
    if "gone" in found:
        assert not any("gone" in each for each in Comparison(changed, document()).breaks())
