"""What the cards of a game can do, before any game is begun."""
