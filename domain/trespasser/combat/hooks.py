"""Where the core calls on a fight."""

from collections.abc import Callable

from domain.core.game import Prompt
from domain.core.play import Play
from domain.trespasser.state import Trespasser

WHEN_DECLINED: dict[str, Callable[[Play[Trespasser], Prompt], None]] = {}


def settle(play: Play[Trespasser]) -> None:
    pass
