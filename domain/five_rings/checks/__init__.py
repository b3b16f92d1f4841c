"""Roll and keep."""
