"""Meeting creatures, in a dungeon or on the road."""
