"""Beginning, running and ending a battle."""
