"""The views that every game has, and those made from the log itself."""
