"""The steps of an action. Play can stop at any of them for a prompt, so they are kept as data.

They are public, and so hold no threshold that is a foe's number.
"""

from typing import Annotated, Literal

from pydantic import Field

from domain.core.dice.rolls import Modifier
from domain.core.model import AnyRequest, Model
from domain.skysea.character import Focus
from domain.skysea.stats import ActionDie, Edge


class Attempt(Model):
    """An action that has been declared and paid for."""

    operation: str
    request: AnyRequest
    character: str
    die: ActionDie
    targets: tuple[str, ...] = ()
    advantage: tuple[Edge, ...] = ()
    disadvantage: tuple[Edge, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    helpable: bool = True
    counterable: bool = True
    weapon: str | None = None
    protected: bool = False
    """Its target stepped in for an ally, so it cannot miss."""
    damage: int = 0
    """The life damage that a holder must beat to hang on."""

    @property
    def action(self) -> str:
        return self.operation.rpartition("/")[2]

    @property
    def target(self) -> str:
        return self.targets[0]

    def result(self, face: int) -> int:
        return face + sum(modifier.value for modifier in self.modifiers)


class Aiming(Model):
    """An attack before its roll, when someone may still protect the target."""

    kind: Literal["protect"] = "protect"
    attempt: Attempt
    passed: tuple[str, ...] = ()


class Throwing(Model):
    """An action that is about to be rolled."""

    kind: Literal["roll"] = "roll"
    attempt: Attempt


class Landing(Model):
    """A roll that has been seen and has had no effect yet, so that an ally may still Help."""

    kind: Literal["help"] = "help"
    attempt: Attempt
    face: int
    open_to_help: bool
    helper: str | None = None


class Harm(Model):
    """Damage that defense-focus may still reduce."""

    kind: Literal["damage"] = "damage"
    character: str
    grace: int = 0
    life: int = 0
    cause: str


class Slipping(Model):
    """Life damage is about to end a character's holds."""

    kind: Literal["hang_on"] = "hang_on"
    character: str
    damage: int


class Countering(Model):
    """The one who was attacked may answer."""

    kind: Literal["counter"] = "counter"
    character: str
    target: str


class Following(Model):
    """An action has earned another in the same turn."""

    kind: Literal["following"] = "following"
    character: str
    after: Literal["rush", "outflank", "grab"]
    target: str | None = None


class Focusing(Model):
    """New focus, which needs a slot."""

    kind: Literal["focus"] = "focus"
    character: str
    focus: Focus


class Dying(Model):
    """Outside battle there is no next turn to wait for, so Survive is due at once."""

    kind: Literal["survive"] = "survive"
    character: str


Step = Annotated[
    Aiming | Throwing | Landing | Harm | Slipping | Countering | Following | Focusing | Dying,
    Field(discriminator="kind"),
]
Steps = tuple[Step, ...]
