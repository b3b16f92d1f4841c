"""What happened in the story, where no number changes."""

from domain.core.events import Public
from domain.core.words import stopped
from domain.trespasser.state import Trespasser


class Narrated(Public[Trespasser]):
    """What a character or the party did, in the sender's words."""

    type = "trespasser.narrated"
    action: str
    character: str | None = None
    text: str

    def tell(self, state: Trespasser) -> str:
        who = state.name(self.character) if self.character else "The party"
        return f"{who}, {self.action}: {stopped(self.text)}"
