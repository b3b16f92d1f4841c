"""The operations that declare an action."""
