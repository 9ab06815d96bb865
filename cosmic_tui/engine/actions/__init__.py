"""The few ways in which a game changes. Each lets cards modify, replace and follow it."""
