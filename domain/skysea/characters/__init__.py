"""Making heroes and foes, and changing their sheets."""
