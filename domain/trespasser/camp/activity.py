"""What all camp activities have in common."""

from domain.core.dice.rolls import modifiers
from domain.core.frozen import replace
from domain.core.refusals import Refused
from domain.trespasser.checks import Terms
from domain.trespasser.downtime.activity import Activity, SkilledActivity
from domain.trespasser.requirements import require_road
from domain.trespasser.state import Trespasser

SCOUTING_BONUS = 2


class CampActivity(Activity):
    downtime = "camp"

    @classmethod
    def ready(cls, state: Trespasser, character: str | None) -> None:
        require_road(state)
        if not state.travel.today.camp_open:
            raise Refused("not_in_camp", "The party is not in camp; make camp first.")
        super().ready(state, character)


class CampCheck(CampActivity, SkilledActivity):
    def terms(self, state: Trespasser, purpose: str, usual: int | None = None) -> Terms:
        terms = super().terms(state, purpose, usual)
        bonus = SCOUTING_BONUS * ("camp_bonus" in state.travel.today.benefits)
        return replace(terms, modifiers=(*modifiers(scouting=bonus), *terms.modifiers))
