"""Group efforts, apart from each hero's roll."""
