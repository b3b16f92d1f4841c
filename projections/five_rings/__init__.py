"""The views of a Five Rings campaign, and the odds of its dice."""
