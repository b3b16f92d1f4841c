"""Gaining, swapping and losing gear."""
