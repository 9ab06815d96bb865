"""The board, the goal and the colonies that a power needs all follow `Settings.planets`."""

from cosmic_tui.engine.authoring import Effects
from cosmic_tui.engine.settings import FOUR_PLANETS

four_planets = Effects(FOUR_PLANETS)
