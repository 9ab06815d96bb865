"""What is arranged in the guided first game, and the bots that play along."""
