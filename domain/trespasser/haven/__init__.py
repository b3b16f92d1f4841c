"""The haven: its weeks, people, buildings and projects."""
