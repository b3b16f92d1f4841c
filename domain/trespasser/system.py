"""Trespasser as the core sees it."""

from domain.core.system import System
from domain.trespasser.injuries import heal_injury
from domain.trespasser.settings import Settings
from domain.trespasser.state import Trespasser

SYSTEM = System(
    id="trespasser",
    title="Trespasser",
    package="domain.trespasser",
    start=Trespasser(settings=Settings()),
    rules=1,
    when_filled={"injury": heal_injury},
)
