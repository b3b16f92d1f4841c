"""Dice seeds: committed to before they are used, and revealed afterwards."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from domain.core.dice.fair import commitment
from domain.core.model import without
from domain.core.people import ALL, GM, Audience
from domain.core.requests import Context, TableRequest
from domain.core.table.state import SeedScope, Table, TableEvent

SCOPES: tuple[SeedScope, ...] = ("public", "secret")


class SeedCommitted(TableEvent):
    """Server dice come from the seed with this SHA-256 hash, until it is revealed."""

    type = "seed.committed"
    scope: SeedScope
    """Whether it rolls the public dice or all the others."""
    commitment: str

    def evolve(self, state: Table) -> Table:
        return replace(state, seeds={**state.seeds, self.scope: self.commitment})


class SeedRevealed(TableEvent):
    """A seed is used no more, and its dice can now be checked."""

    type = "seed.revealed"
    scope: SeedScope
    commitment: str
    seed: str

    def audience(self, state: Table) -> Audience:
        return ALL if self.scope == "public" else GM

    def evolve(self, state: Table) -> Table:
        return replace(state, seeds=without(state.seeds, self.scope))

    def tell(self, state: Table) -> str | None:
        return "The dice so far can now be checked." if self.scope == "public" else None


def commit_seeds(new_seed: Callable[[], bytes]) -> Iterator[TableEvent]:
    for scope in SCOPES:
        yield SeedCommitted(scope=scope, commitment=commitment(new_seed()))


def seal(context: Context) -> Iterator[TableEvent]:
    for scope, seed in zip(SCOPES, context.seeds, strict=True):
        yield SeedRevealed(scope=scope, commitment=commitment(seed), seed=seed.hex())
    yield from commit_seeds(context.new_seed)


class Seal(TableRequest):
    """Reveal the dice seeds, so that every roll so far can be checked, and commit to new ones."""

    operation = "seal"
    example = {}

    def events(self, context: Context) -> Iterator[TableEvent]:
        return seal(context)
