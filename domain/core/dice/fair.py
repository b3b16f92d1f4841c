"""Server dice: a pure function of a committed seed, which anyone can check once it is revealed."""

import hashlib
import hmac
import itertools
from dataclasses import dataclass, field
from typing import Literal

from domain.core.canonical import canonical

RANGE = 2**64

SeedScope = Literal["public", "secret"]
SCOPES: tuple[SeedScope, ...] = ("public", "secret")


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


@dataclass(frozen=True)
class Seeds:
    """The two that are open."""

    public: bytes = field(repr=False)
    secret: bytes = field(repr=False)

    def of(self, scope: SeedScope) -> bytes:
        return self.public if scope == "public" else self.secret

    def name(self, scope: SeedScope) -> str:
        return commitment(self.of(scope))

    def face(
        self, scope: SeedScope, command: int, nonce: str | None, index: int, sides: int
    ) -> int:
        return server_face(self.of(scope), command, nonce, index, sides)
