"""Views: pure functions from events and state to what a client shows."""
