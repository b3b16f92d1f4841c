"""Making, advancing and retiring characters."""
