"""Making characters, and what happens to them outside any action."""
