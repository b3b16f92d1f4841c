"""Intrigues, duels, skirmishes and mass battles, with their rounds and turns."""
