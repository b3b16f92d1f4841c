"""Damage and critical strikes."""
