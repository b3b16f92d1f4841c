"""When Sky and Sea Were Not Named."""
