"""Cards that exist only in a test, for trying out a mechanism that no real card uses yet."""

from msgspec.structs import replace

from cosmic_tui.catalog.catalog import Catalog, flare_id
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.schema import Part, Text
from cosmic_tui.effects import _all_effects
from cosmic_tui.effects.migrations import MIGRATIONS
from cosmic_tui.engine.book.rulebook import Rulebook


def rules_with(*aliens, mandatory=True, messages=()):
    """The built-in cards and these aliens, whose powers suit any role. Their flares are blank."""
    catalog, text = built_in(), Text("made up", "架空")
    entries = [
        replace(
            catalog["virus"],
            id=alien.id,
            power=Part(text, "any-player", (), mandatory),
            wild=None,
            super=None,
            messages=dict.fromkeys(messages, text),
        )
        for alien in aliens
    ]
    entries += [
        replace(catalog["flare-virus"], id=flare_id(alien.id), alien=alien.id) for alien in aliens
    ]
    return Rulebook(Catalog([*catalog, *entries]), [*_all_effects(), *aliens], MIGRATIONS)
