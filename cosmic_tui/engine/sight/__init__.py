"""What one seat sees of a game, and what it can suppose."""
