"""Coin, treasure and experience."""
