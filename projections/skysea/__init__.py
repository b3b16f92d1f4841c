"""The views and the odds of When Sky and Sea Were Not Named."""
