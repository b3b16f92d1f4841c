"""The road: the day, its three actions, and the land around the party."""
