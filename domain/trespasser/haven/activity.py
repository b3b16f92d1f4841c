"""What all haven actions have in common."""

from domain.trespasser.downtime.activity import Activity, SkilledActivity
from domain.trespasser.requirements import require_home
from domain.trespasser.state import Trespasser


class HavenActivity(Activity):
    downtime = "haven"

    @classmethod
    def ready(cls, state: Trespasser, character: str | None) -> None:
        require_home(state)
        super().ready(state, character)


class HavenCheck(HavenActivity, SkilledActivity):
    """A haven action with a check."""
