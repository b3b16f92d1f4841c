"""The activities of a camp, one for each character."""
