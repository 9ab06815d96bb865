"""The cards that only the reward deck has."""
