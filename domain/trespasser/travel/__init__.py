"""The road: the day, its three actions, and the camp."""
