"""What a grip allows, besides Restrain and Shove."""
