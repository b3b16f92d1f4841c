"""What the GM can do to a character in any scene."""
