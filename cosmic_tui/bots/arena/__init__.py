"""Games with a bot in every seat, and their statistics."""
