"""The parts of the game screen, one widget each."""
