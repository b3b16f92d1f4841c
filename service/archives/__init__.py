"""Archives: a campaign as JSON Lines, written, read, verified and imported."""
