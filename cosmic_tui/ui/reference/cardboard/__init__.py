"""Tools for a game played with the real components."""
