"""The table around the game: members, sessions and seeds. Undo never touches it."""
