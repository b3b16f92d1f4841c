"""The basic actions, the variations of an attack, and the actions that are made up at the table."""
