"""Getting attributes and life back."""
