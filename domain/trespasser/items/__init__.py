"""Handling items outside a fight."""
