"""A verifier written from docs/format.md alone. It imports nothing of Questledger's."""

import hashlib
import hmac
import json

import rfc8785


def face(seed, command, nonce, index, sides):
    attempt = 0
    while True:
        message = rfc8785.dumps(["questledger/die/1", command, nonce, index, sides, attempt])
        number = int(hmac.new(seed, message, hashlib.sha256).hexdigest()[:16], 16)
        if number < 2**64 - 2**64 % sides:
            return number % sides + 1
        attempt += 1


def verify(archive):
    """Gives the last hash, and how many dice were checked against their seeds."""
    _, *entries = [json.loads(line) for line in archive.splitlines()]
    previous, committed, waiting, checked = bytes(32), set(), {}, 0
    for seq, entry in enumerate(entries, 1):
        digest, hash = entry.pop("digest"), entry.pop("hash")
        assert entry["seq"] == seq
        assert entry.get("sealed") or hashlib.sha256(rfc8785.dumps(entry)).hexdigest() == digest
        public = b"\x01" if entry.get("audience") == "all" else b"\x00"
        previous = hashlib.sha256(previous + public + bytes.fromhex(digest)).digest()
        assert previous.hex() == hash
        kind, data = entry.get("type"), entry.get("data")
        if kind == "seed.committed":
            committed.add(data["commitment"])
        elif kind == "dice.rolled" and data["seed"]:
            assert data["seed"] in committed
            waiting.setdefault(data["seed"], []).append(entry)
        elif kind == "seed.revealed":
            seed = bytes.fromhex(data["seed"])
            committed.remove(hashlib.sha256(seed).hexdigest())
            for roll in waiting.pop(data["commitment"], ()):
                for die in roll["data"]["dice"]:
                    if die["source"] == "server" and "reused_from" not in die:
                        inputs = (
                            roll["command"],
                            roll["data"]["nonce"],
                            die["index"],
                            die["sides"],
                        )
                        assert face(seed, *inputs) == die["face"]
                        checked += 1
    return previous.hex(), checked
