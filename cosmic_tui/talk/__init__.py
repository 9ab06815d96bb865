"""Table talk: what may be said, what it promises, and who kept their word. All of it is public."""
