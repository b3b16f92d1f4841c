"""What the Guide does to the scene and to those in it."""
