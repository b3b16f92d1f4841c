"""A changed archive is refused with a line and a cause, or is sound. Run by `make fuzz`."""

import gzip
import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["service.archives", "domain.core.audit"]):
    from service.archives.reading import BadArchive
    from tests.support.archives import parsed, rehashed, verified, written

KEPT = Path(__file__).parents[1] / "releases/format-1/trespasser.jsonl.gz"
WHOLE = parsed(gzip.decompress(KEPT.read_bytes()))
END = next(line["seq"] for line in WHOLE[70:] if line["seq"] == line["command"])
CLEAN = written(rehashed(WHOLE[:END]))
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    7,
    2**53 - 1,
    "",
    "x",
    "gm",
    "all",
    "00" * 32,
    [],
    [1],
    {},
    {"a": 1},
]


def attempt(data):
    source = atheris.FuzzedDataProvider(data)
    raw = _bytes_changed(source) if source.ConsumeBool() else _value_changed(source)
    with suppress(BadArchive):
        verified(raw)


def _bytes_changed(source):
    raw = gzip.compress(CLEAN, mtime=0) if source.ConsumeBool() else CLEAN
    start = source.ConsumeIntInRange(0, len(raw))
    return raw[:start] + source.ConsumeBytes(20) + raw[start + source.ConsumeIntInRange(0, 20) :]


def _value_changed(source):
    """With every hash made again, so that the change gets past the chain."""
    lines = parsed(CLEAN)
    parent, key = lines, source.ConsumeIntInRange(1, len(lines) - 1)
    while parent is lines or (
        isinstance(parent[key], dict | list) and parent[key] and source.ConsumeIntInRange(0, 7)
    ):
        parent = parent[key]
        keys = list(parent) if isinstance(parent, dict) else list(range(len(parent)))
        key = "data" if "data" in keys and source.ConsumeBool() else source.PickValueInList(keys)
    parent[key] = source.PickValueInList(VALUES)
    return written(rehashed(lines))


if __name__ == "__main__":
    atheris.Setup(sys.argv, attempt)
    atheris.Fuzz()
