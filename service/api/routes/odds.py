"""One operation for each game's exact chances."""

import inspect
from functools import partial

from domain.core.model import Model
from projections.core.view import Odds
from projections.games import RULESETS
from service.api.operations import Call, Operation


async def _compute(odds: Odds, call: Call, query: Model) -> Model:
    return await call.campaigns.storage.run(odds.compute, query)


ROUTES = [
    Operation(
        method="GET",
        path=f"/v1/odds/{system}",
        name=f"odds_{system.replace('-', '_')}",
        tag="odds",
        description=inspect.cleandoc(odds.compute.__doc__ or ""),
        roles=None,
        input=odds.query,
        output=odds.model,
        handler=partial(_compute, odds),
        example=odds.example,
    )
    for system, ruleset in RULESETS.items()
    if (odds := ruleset.odds)
]
