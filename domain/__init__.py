"""The rules: pure functions of state, with dice, time and ids handed in."""
