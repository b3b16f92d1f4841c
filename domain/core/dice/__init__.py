"""Dice: where a face comes from, how a roll is recorded, and the notation for free rolls."""
