"""Fights: foes, rounds, turns and what is done in them."""
