"""The state as plain data, the names of its piles, and its dice."""
