"""The game screen. It draws the frames that a table sends, and sends back what the player means."""

from cosmic_tui.ui.game.screen import Ending, GameScreen

__all__ = ["Ending", "GameScreen"]
