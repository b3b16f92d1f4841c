"""The GM's side of an action: terms, effects, new actions and triggers."""
