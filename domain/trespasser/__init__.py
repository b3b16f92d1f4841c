"""Trespasser, edition 2.0."""
