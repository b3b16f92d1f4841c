"""Server dice: a pure function of a committed seed, which anyone can check once it is revealed."""

import hashlib
import hmac
import itertools

from domain.core.canonical import canonical

RANGE = 2**64


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def server_face(seed: bytes, command: int, nonce: str | None, index: int, sides: int) -> int:
    unbiased = RANGE - RANGE % sides
    for attempt in itertools.count():
        message = canonical(["questledger/die/1", command, nonce, index, sides, attempt])
        number = int.from_bytes(hmac.digest(seed, message, "sha256")[:8], "big")
        if number < unbiased:
            break
    return number % sides + 1
