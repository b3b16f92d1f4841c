"""Checking a log without trusting whoever kept it."""
