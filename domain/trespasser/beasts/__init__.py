"""Captured animals and monsters."""
