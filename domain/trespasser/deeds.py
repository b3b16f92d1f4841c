"""Deeds: the moves that a character knows, as data that the GM defines."""

from typing import Literal

from domain.core.model import Id, Model, Name

DeedTier = Literal["light", "heavy", "mighty"]


class Deed(Model):
    id: Id
    name: Name
    tier: DeedTier = "light"
    craft: Name | None = None
    """The adventuring craft that teaches it."""
