"""What the cards do. Every module under here that defines `Effects` is found by itself."""

import importlib
import pkgutil
from functools import cache

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.effects.migrations import MIGRATIONS
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.timing.authoring import Effects


@cache
def _all_effects() -> list[Effects]:
    found: dict[str, Effects] = {}
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        for value in vars(importlib.import_module(module.name)).values():
            for each in value if isinstance(value, list) else [value]:
                if isinstance(each, Effects):
                    found[each.id] = each
    return [found[card_id] for card_id in sorted(found)]


@cache
def _built_in_rulebook() -> Rulebook:
    return Rulebook(built_in(), _all_effects(), MIGRATIONS)


def rulebook(catalog: Catalog | None = None) -> Rulebook:
    """The rules with the built-in cards, or with a catalog that a card folder has changed."""
    return (
        _built_in_rulebook() if catalog is None else Rulebook(catalog, _all_effects(), MIGRATIONS)
    )
