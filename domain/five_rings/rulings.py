"""The GM's side of an action: terms, effects, new actions and triggers."""

from dataclasses import replace

from domain.core.actions import Action
from domain.core.events import Public
from domain.core.model import MAX_LISTED, Distinct, Id, Name, Ref, fresh_id, without
from domain.core.overrides import Override
from domain.core.people import GM_ONLY
from domain.core.play import Play
from domain.core.refusals import Invalid, Refused, find, require_room
from domain.core.words import listed
from domain.five_rings.agenda import Answer, Steps
from domain.five_rings.checks.terms import check_choices
from domain.five_rings.choices import CheckChoices
from domain.five_rings.engine.events import ActionConfirmed, EffectsRuled
from domain.five_rings.engine.procedure import AwaitEffects, OfferTerms, Perform
from domain.five_rings.forms import ActionForm, ActionType, Effects
from domain.five_rings.lasting import LastingLaid, lift
from domain.five_rings.listed import LISTED
from domain.five_rings.state import FiveRings
from domain.five_rings.underway import Lasting

MAX_DEFINED = 500
# The other kinds draw on a declaration, which a trigger does not have.
TRIGGERED = (
    "damage",
    "critical_strike",
    "strife",
    "fatigue",
    "condition",
    "cure",
    "panic",
    "narration",
)


class ActionDefined(Public[FiveRings]):
    """The GM added an action to the campaign, or rewrote one. A null form takes it away."""

    type = "five-rings.action_defined"
    action: str
    form: ActionForm | None

    def evolve(self, state: FiveRings) -> FiveRings:
        if self.form is None:
            return replace(state, defined=without(state.defined, self.action))
        return replace(state, defined={**state.defined, self.action: self.form})

    def tell(self, state: FiveRings) -> str:
        if self.form is None:
            return f"{state.defined[self.action].name} is no longer an action."
        return f"{self.form.name} is now an action."


class Confirm(CheckChoices, Answer):
    """Go ahead on the terms that the GM offered, with any further choices for the check.

    Declining the prompt withdraws the action, at no cost.
    """

    operation = "five-rings/rulings/confirm"
    example = {"character": "aki"}
    choice = OfferTerms

    def check(self, state: FiveRings) -> None:
        check_choices(state.awake(self.character), self, None)

    def answer(self, play: Play[FiveRings]) -> Steps:
        chosen = {
            name: getattr(self, name)
            for name, unsaid in CheckChoices()
            if getattr(self, name) != unsaid
        }
        declaration = play.state.action.declaration.model_copy(update=chosen)
        play.record(ActionConfirmed(character=self.character, declaration=declaration))
        return [Perform()]


class RuleEffects(Answer):
    """Give the effects of a character's action, in order, now that its check is made."""

    operation = "five-rings/rulings/effects"
    example = {"character": "aki", "effects": [{"kind": "narration", "text": "The bridge falls."}]}
    roles = GM_ONLY
    choice = AwaitEffects

    effects: Effects

    def answer(self, play: Play[FiveRings]) -> Steps:
        play.record(EffectsRuled(effects=self.effects))
        return ()


class DefineAction(Action[FiveRings]):
    """Write an action in the form that the listed ones have, or rewrite one by its id."""

    operation = "five-rings/rulings/define-action"
    example = {
        "form": {
            "id": "sweep",
            "name": "Sweeping Kick",
            "types": ["attack"],
            "targets": {"range": {"most": 1}},
            "check": {"skills": ["unarmed"], "ring": "air", "tn": 2},
            "effects": [{"kind": "condition", "when": "success", "condition": "prone"}],
        }
    }

    form: ActionForm

    def check(self, state: FiveRings) -> None:
        if self.form.id in (*LISTED, "unique-action"):
            raise Refused("id_taken", f"{self.form.id!r} is a listed action; choose another id.")
        require_room(without(state.defined, self.form.id), MAX_DEFINED, "defined actions")

    def resolve(self, play: Play[FiveRings]) -> None:
        play.record(ActionDefined(action=self.form.id, form=self.form))


class RetireAction(Action[FiveRings]):
    """Take away an action that the GM defined."""

    operation = "five-rings/rulings/retire-action"
    example = {"action": "sweep"}

    action: Id

    def check(self, state: FiveRings) -> None:
        find(state.defined, self.action, "action")

    def resolve(self, play: Play[FiveRings]) -> None:
        play.record(ActionDefined(action=self.action, form=None))


class AddTrigger(Action[FiveRings]):
    """Have effects resolve after each action that a character performs, until they are lifted."""

    operation = "five-rings/rulings/add-trigger"
    example = {
        "character": "aki",
        "name": "The poison works",
        "effects": [{"kind": "fatigue", "amount": {"base": 1}}],
    }

    character: Id
    name: Name
    owner: Id | None = None
    """Whose ability it is, and so who `self` is in its effects. By default it is the GM's."""
    types: Distinct[ActionType] = ()
    """It follows only actions with one of these types. By default it follows any."""
    effects: Effects
    once: bool = False

    def check(self, state: FiveRings) -> None:
        state.character(self.character)
        state.character(self.owner or self.character)
        require_room(state.borne("trigger"), MAX_LISTED, "triggers")
        if any(each.kind not in TRIGGERED or each.opportunity for each in self.effects):
            raise Invalid("effects", f"each must be {listed(TRIGGERED, 'or')}, with no price")

    def resolve(self, play: Play[FiveRings]) -> None:
        trigger = Lasting(
            fresh_id(self.name, play.state.lasting, "trigger"),
            "trigger",
            self.character,
            self.owner,
            text=self.name,
            types=self.types,
            effects=self.effects,
            once=self.once,
        )
        play.record(LastingLaid(lasting=trigger))


class LiftLasting(Override[FiveRings]):
    """End a lasting effect by hand: a trigger, a guard, an offer of help, a wait or any other."""

    operation = "five-rings/rulings/lift"
    example = {"lasting": "the-poison-works", "reason": "She drank the antidote."}

    lasting: Ref

    def check(self, state: FiveRings) -> None:
        find(state.lasting, self.lasting, "lasting_effect")

    def apply(self, play: Play[FiveRings]) -> None:
        lift(play, [play.state.lasting[self.lasting]], "override")
