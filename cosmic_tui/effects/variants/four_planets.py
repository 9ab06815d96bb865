"""The board, the goal and the colonies that a power needs all follow `Settings.planets`."""

from cosmic_tui.engine.public.settings import FOUR_PLANETS
from cosmic_tui.engine.timing.authoring import Effects

four_planets = Effects(FOUR_PLANETS)
