"""The dungeon: its layout, its rounds and the twelve actions of a delve."""
