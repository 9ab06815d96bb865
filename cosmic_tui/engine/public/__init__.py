"""Plain data that the engine shares with screens and bots: all of it that a screen may import."""
