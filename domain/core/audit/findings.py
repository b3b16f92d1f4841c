"""What an audit finds."""

from collections import Counter
from dataclasses import dataclass, field


class Unsound(Exception):
    """An entry fails a check."""

    def __init__(self, seq: int, cause: str) -> None:
        super().__init__(f"Entry {seq}: {cause}.")
        self.seq = seq
        self.cause = cause


@dataclass
class Findings:
    entries: int = 0
    sealed_entries: int = 0
    rolls: Counter[str] = field(default_factory=Counter)  # by how far each is proved
    commands: int = 0
    decided_again: int = 0

    @property
    def complete(self) -> bool:
        return self.sealed_entries == 0

    @property
    def not_decided_again(self) -> int:
        return self.commands - self.decided_again
