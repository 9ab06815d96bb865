"""Computer players: a question and one seat's sight of the game in, an answer out."""

from cosmic_tui.bots.levels import LEVELS, Level, make_bot
from cosmic_tui.bots.protocol import Advice, Bot, Reply, Sight

__all__ = ["LEVELS", "Advice", "Bot", "Level", "Reply", "Sight", "make_bot"]
