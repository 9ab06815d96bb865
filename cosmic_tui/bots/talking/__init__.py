"""What a bot says, whom it believes and what it remembers, whatever its level of play."""
