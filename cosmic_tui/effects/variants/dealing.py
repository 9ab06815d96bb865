"""The ways of dealing aliens. Setup reads them from the settings: `engine/phases/aliens.py`."""

from cosmic_tui.engine.public.settings import DRAFT, ONE_ALIEN, THREE_ALIENS, TWO_POWERS
from cosmic_tui.engine.timing.authoring import Effects

ways_of_dealing = [Effects(each) for each in (ONE_ALIEN, THREE_ALIENS, DRAFT, TWO_POWERS)]
