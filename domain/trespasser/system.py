"""Trespasser as the core sees it."""

from domain.core.system import System
from domain.trespasser.combat.hooks import WHEN_DECLINED, settle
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
    when_declined=WHEN_DECLINED,
    after_action=settle,
)
