"""The version of the code that makes snapshots and indexes."""

import hashlib
from functools import cache
from pathlib import Path

import domain
import projections


@cache
def fingerprint() -> str:
    """A hash of the rules' and views' source, so that no change to them can be forgotten."""
    digest = hashlib.sha256()
    for package in (domain, projections):
        for path in sorted(Path(package.__path__[0]).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def derived_stream(campaign: str) -> str:
    return f"{campaign}/{fingerprint()}"
