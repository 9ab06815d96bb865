"""One encounter set up in a few lines and played by the real engine."""
