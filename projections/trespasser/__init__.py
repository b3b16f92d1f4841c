"""The views of a Trespasser campaign."""
