"""An action from its declaration to its end."""

from domain.core.play import Play
from domain.core.words import listed
from domain.five_rings.agenda import Choice, Step, Steps
from domain.five_rings.checks.resolving import CloseCheck
from domain.five_rings.checks.terms import begin_check
from domain.five_rings.conflicts.armies import vacate
from domain.five_rings.conflicts.clashes import forfeit, pledged
from domain.five_rings.conflicts.duels import DuelDecided, beaten
from domain.five_rings.conflicts.turns import take_turn
from domain.five_rings.engine.difficulty import terms_of
from domain.five_rings.engine.effects import ResolveEffects, unfold
from domain.five_rings.engine.events import ActionEnded, ActionWithdrawn, TriggerFired
from domain.five_rings.harm.damage import Bleed, Burn
from domain.five_rings.interrupts import Opening
from domain.five_rings.lasting import lift
from domain.five_rings.state import FiveRings
from domain.five_rings.underway import Lasting


class OfferTerms(Choice):
    rule = "terms"
    answers = ("five-rings/rulings/confirm",)
    opening: Opening | None = None
    """The chance to act out of turn that a withdrawal gives back."""

    def question(self, state: FiveRings) -> str | None:
        action = state.action
        said, check = action.declaration, action.form.check
        tn = None if said.hide_tn else action.tn or (check and check.tn)
        roll = (
            f"{said.skill} at {f'TN {tn}' if tn else 'a hidden TN'}"
            if action.checked
            else "no check"
        )
        terms = f"{action.form.name}: {listed(action.form.types or ['no type'])}, with {roll}"
        return f"The GM offers {terms}. Does {state.name(self.character)} go ahead?"

    def run(self, play: Play[FiveRings]) -> Steps:
        play.record(ActionWithdrawn(character=self.character))
        return [self.opening] if self.opening else ()


class AwaitEffects(Choice):
    rule = "effects"
    answered_by = "gm"
    answers = ("five-rings/rulings/effects",)

    def question(self, state: FiveRings) -> str | None:
        if state.action.form.effects is not None:
            return None
        return f"What comes of {state.name(self.character)}'s action?"


class Perform(Step):
    rule = "perform"

    def run(self, play: Play[FiveRings]) -> Steps:
        action = play.state.action
        id, form = action.character, action.form
        if action.timing == "turn":
            take_turn(play, id)
        accepted = any(each.character == id for each in pledged(play.state, id))
        if accepted and not play.state.fight.clash and {"attack", "scheme"} & set(form.types):
            forfeit(play, id, "acting before the clash")
        if not form.does("challenge") and not form.does("occupy"):
            vacate(play, id)
        rest = [AwaitEffects(character=id), ResolveEffects(), FireTriggers()]
        if not action.checked:
            return [*rest, EndAction()]
        check = begin_check(play, terms_of(play.state, action), action.declaration)
        return [*check, Bleed(), *rest, CloseCheck(), EndAction()]


class FireTriggers(Step):
    """They are listed as the step begins, so none sets off another."""

    rule = "fire_triggers"

    def run(self, play: Play[FiveRings]) -> Steps:
        state, action = play.state, play.state.action
        id, types = action.character, set(action.form.types)
        if state.character(id).fate != "active":
            return ()

        def rank(trigger: Lasting) -> int:
            """The GM's, then other players', then the actor's own."""
            owner = state.characters.get(trigger.source or "")
            return 0 if owner is None or owner.kind != "pc" else 2 if owner.id == id else 1

        steps: list[Step] = []
        if state.character(id).has("burning"):
            steps += [Announce(name="burning"), Burn(character=id)]
        due = [
            each for each in state.borne("trigger", id) if not each.types or types & set(each.types)
        ]
        for trigger in sorted(due, key=rank):
            name = trigger.text or trigger.id
            steps += [
                Announce(name=name),
                *unfold(trigger.effects, trigger.source or id, (id,), name),
            ]
        lift(play, (each for each in due if each.once), "used")
        return steps


class Announce(Step):
    rule = "announce_trigger"
    name: str

    def run(self, play: Play[FiveRings]) -> Steps:
        play.record(TriggerFired(character=play.state.action.character, name=self.name))
        return ()


class EndAction(Step):
    rule = "end_action"

    def run(self, play: Play[FiveRings]) -> Steps:
        action = play.state.action
        play.record(ActionEnded(character=action.character, action=action.form.id))
        if (
            action.timing == "finishing_blow"
            and beaten(play.state)
            and not play.state.fight.decided
        ):
            play.record(DuelDecided())
        return ()
