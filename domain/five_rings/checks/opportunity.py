"""Spending the opportunities that a check kept."""

from collections.abc import Sequence

from domain.core.events import Event, Public
from domain.core.people import GM
from domain.core.play import Play
from domain.core.refusals import Refused
from domain.core.words import counted, spoken, stopped
from domain.five_rings.agenda import Answer, Choice, Steps
from domain.five_rings.choices import Spend, Spends
from domain.five_rings.forms import Effect
from domain.five_rings.lasting import lay
from domain.five_rings.state import FiveRings
from domain.five_rings.vitals import change

RINGS = {
    "observe": "air",
    "reassure": "earth",
    "provoke": "fire",
    "breathe": "water",
    "attune": "void",
}


class OpportunitySpent(Public[FiveRings]):
    """Opportunities went on something. `effect` is the action's effect that they bought, from 1."""

    type = "five-rings.opportunity_spent"
    character: str
    on: str
    cost: int
    effect: int | None = None
    text: str | None = None

    def evolve(self, state: FiveRings) -> FiveRings:
        return state.with_check(bought=(*state.check.bought, self.effect)) if self.effect else state

    def tell(self, state: FiveRings) -> str:
        cost = counted(self.cost, "opportunity", "opportunities")
        return f"{state.name(self.character)} spends {cost}: {stopped(self.text or self.on)}"


class StrifeObserved(Event[FiveRings]):
    """Someone learned how much strife a character has."""

    type = "five-rings.strife_observed"
    character: str
    strife: int

    def tell(self, state: FiveRings) -> str:
        return f"{state.name(self.character)} has {self.strife} strife."


def rooted(state: FiveRings, effect: Effect, target: str) -> bool:
    """Whether the target's Earth stance keeps off an effect that opportunities would buy."""
    action = state.action
    return (
        effect.kind in ("critical_strike", "condition")
        and effect.opportunity is not None
        and target != action.character
        and not {"attack", "scheme"}.isdisjoint(action.form.types)
        and state.stance(target) == "earth"
    )


def _for_sale(state: FiveRings, spend: Spend) -> tuple[int, Effect]:
    effects = state.action.form.effects if state.check.of_action else None
    for number, effect in enumerate(effects or (), 1):
        if effect.opportunity and spend.effect in (None, number):
            return number, effect
    raise Refused("not_for_sale", "This check has no such effect to buy.")


def _price(state: FiveRings, spend: Spend) -> int:
    if spend.on == "effect":
        return _for_sale(state, spend)[1].opportunity or 0
    return spend.opportunity if spend.on in ("calm", "other") else 2 if spend.on == "example" else 1


def _identity(state: FiveRings, spend: Spend) -> object:
    return _for_sale(state, spend)[0] if spend.on == "effect" else spend.on


def _require_legal(state: FiveRings, spend: Spend, earlier: Sequence[Spend]) -> None:
    check = state.check
    if sum(_price(state, each) for each in (*earlier, spend)) > check.opportunities:
        raise Refused("too_few_opportunities", f"Only {check.opportunities} can be spent.")
    if spend.on != "other" and _identity(state, spend) in [_identity(state, e) for e in earlier]:
        raise Refused("bought_already", f"{spend.on!r} can be bought only once.")
    if RINGS.get(spend.on, check.ring) != check.ring:
        raise Refused("wrong_ring", f"{spend.on!r} takes a check with {RINGS[spend.on]}.")
    if spend.target and state.active(spend.target).id == check.character:
        raise Refused("bad_target", "That is spent on someone else.")
    if spend.on == "attune" and spend.ring == "void":
        raise Refused("wrong_ring", "Attune to a ring other than void.")
    if spend.on == "calm" and spend.opportunity > check.strife_gained:
        raise Refused("no_strife", f"This check gave only {check.strife_gained} strife.")
    if spend.on == "effect":
        effect, targets = _for_sale(state, spend)[1], state.action.declaration.targets
        if effect.on == "target" and targets and all(rooted(state, effect, id) for id in targets):
            raise Refused("earth_stance", "That cannot be bought against an Earth stance.")


def _buy(play: Play[FiveRings], spend: Spend) -> None:
    state = play.state
    id, cost, text, number = state.check.character, _price(state, spend), spend.text, None
    if spend.on == "effect":
        number, effect = _for_sale(state, spend)
        text = text or spoken(effect.kind)
    play.record(OpportunitySpent(character=id, on=spend.on, cost=cost, effect=number, text=text))
    other = spend.target or id
    match spend.on:
        case "calm":
            change(play, id, "strife", -cost, "opportunity")
        case "breathe":
            change(play, id, "strife", -2, "opportunity")
        case "reassure" | "provoke":
            change(play, other, "strife", 2 if spend.on == "provoke" else -2, "opportunity")
        case "example":
            lay(play, "example", id, id, skill=state.check.skill)
        case "attune":
            lay(play, "attunement", id, id, ring=spend.ring)
        case "observe":
            seen = StrifeObserved(character=other, strife=state.character(other).sheet.strife)
            # A spend that was planned ahead can fall within another player's command.
            play.record(seen, play.caller.in_private if id in play.caller.characters else GM)


class SpendOpportunity(Choice):
    rule = "spend"
    answers = ("five-rings/checks/spend",)
    plan: Spends | None = None

    def question(self, state: FiveRings) -> str | None:
        character, kept = state.character(self.character), state.check.opportunities
        if self.plan is not None or not kept or not character.awake:
            return None
        return f"How does {character.name} spend {counted(kept, 'opportunity', 'opportunities')}?"

    def run(self, play: Play[FiveRings]) -> Steps:
        bought: list[Spend] = []
        for spend in self.plan or () if play.state.character(self.character).awake else ():
            try:
                _require_legal(play.state, spend, bought)
            except Refused:
                continue
            _buy(play, spend)
            bought.append(spend)
        return ()


class SpendOpportunities(Answer):
    """Spend the kept opportunities, whether or not the check passes. The rest are lost."""

    operation = "five-rings/checks/spend"
    example = {"character": "aki", "spend": [{"on": "effect"}]}
    choice = SpendOpportunity

    spend: Spends

    def check(self, state: FiveRings) -> None:
        for place, spend in enumerate(self.spend):
            _require_legal(state, spend, self.spend[:place])

    def answer(self, play: Play[FiveRings]) -> Steps:
        return [SpendOpportunity(character=self.character, plan=self.spend)]
