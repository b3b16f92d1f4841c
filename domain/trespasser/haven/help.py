from domain.trespasser.downtime.help import Helping
from domain.trespasser.haven.activity import HavenActivity


class HelpAtHaven(HavenActivity, Helping):
    """Give up the week to help an ally who has yet to act. Their success gains a spark."""

    operation = "trespasser/haven/help"
    example = {"character": "ash", "ally": "bryn"}
