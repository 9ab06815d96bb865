"""The form for a game's rules and variants, for any screen that sets a game up."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.widget import Widget

from cosmic_tui.catalog.boxes import bring_hazards
from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Alert
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.settings import DRAFT, ONE_ALIEN, THREE_ALIENS, HazardLevel
from cosmic_tui.preferences import Flares, SetupChoice
from cosmic_tui.table.setup import DealClock
from cosmic_tui.ui.front.aliens import ReadableBansField
from cosmic_tui.ui.front.variants import EntriesField, LineUpField
from cosmic_tui.ui.pages.fields import Field, Select, named_select
from cosmic_tui.ui.pages.picker import Choice
from cosmic_tui.ui.pages.sets import SetsField
from cosmic_tui.ui.pages.words import NOTHING, Box, Prose, said, words

# Variants of which a game has one at most. They share a row, where "" stands for none of them.
ALTERNATIVES = {
    "dealing": (ONE_ALIEN, "", THREE_ALIENS, DRAFT),
    "stations": ("", "stations", "two-stations"),
    "special-ships": ("", "flagship", "salvage-vessel"),
}
MOST_NAMED = 8  # variants, which is what 24 rows have room for


def _one_of(catalog: Catalog, name: str, chosen: Sequence[str]) -> Select[str]:
    def choice(variant: str) -> Choice[str]:
        if variant:
            about = catalog[variant].summary or NOTHING
            return Choice(variant, words(f"front.variant-{variant}"), about)
        if name in catalog:
            return Choice("", words("front.variant-off"))
        return Choice("", words(f"front.{name}-usual"), words(f"front.{name}-usual-about"))

    choices = [choice(variant) for variant in ALTERNATIVES[name]]
    value = next((variant for variant in ALTERNATIVES[name][::-1] if variant in chosen), "")
    if name in catalog:
        return Select(catalog[name].name, catalog[name].summary or NOTHING, choices, value, id=name)
    return Select(words(f"front.{name}"), words(f"front.{name}-about"), choices, value, id=name)


class OptionsForm(Widget):
    """It needs 32 columns and 15 rows, and more to name the variants. `Field.Changed` bubbles up.

    `choice` is the one it was given, with the form's answers; the seats are left as they were.
    """

    DEFAULT_CSS = """
    OptionsForm {
        height: auto;
        Prose { padding: 0 1 0 2; color: $primary; }
    }
    """

    def __init__(self, catalog: Catalog, variants: Sequence[str], choice: SetupChoice) -> None:
        super().__init__()
        self._given = choice
        self._had_box = bring_hazards(choice.sets)
        self._sets = SetsField(catalog, choice.sets)
        self._hazards = named_select("hazards", get_args(HazardLevel), choice.hazards)
        self._alert = named_select("alert", get_args(Alert), choice.alert)
        self._flares = named_select("flares", get_args(Flares), choice.flares)
        self._clock = named_select("clock", get_args(DealClock), choice.deal_clock)
        self._bans = ReadableBansField(catalog, choice.banned)
        self._line_up = LineUpField(catalog, choice.variants)
        self._alternatives = {
            name: _one_of(catalog, name, choice.variants) for name in ALTERNATIVES
        }
        others = [each for each in variants if not any(each in a for a in ALTERNATIVES.values())]
        self._variants = EntriesField(catalog, "variants", others, choice.variants)
        self._catalog = catalog
        self._named = Prose()
        self._name_variants()

    def compose(self) -> ComposeResult:
        dealing, *parts = self._alternatives.values()
        aliens = (self._sets, self._alert, self._bans, dealing, self._line_up)
        yield Box(words("front.aliens-box"), *aliens)
        rules = (self._hazards, self._flares, self._clock, *parts, self._variants, self._named)
        yield Box(words("front.rules"), *rules)

    def _name_variants(self) -> None:
        chosen = self._variants.value
        key = "front.variants-named" if len(chosen) <= MOST_NAMED else "front.variants-and-more"
        self._named.show(said(message(key, cards=chosen[:MOST_NAMED]), self._catalog))
        self._named.display = bool(chosen)

    @property
    def choice(self) -> SetupChoice:
        variants = [*self._variants.value, *self._line_up.value]
        variants += [select.value for select in self._alternatives.values()]
        return replace(
            self._given,
            sets=self._sets.value,
            hazards=self._hazards.value,
            alert=self._alert.value,
            flares=self._flares.value,
            banned=self._bans.value,
            variants=tuple(sorted(filter(None, variants))),
            deal_clock=self._clock.value,
        )

    def on_field_changed(self, event: Field.Changed) -> None:
        """Hazards come and go with their box, and a single alien with a line-up, until set."""
        self._name_variants()
        dealing = self._alternatives["dealing"]
        if event.field is self._line_up and dealing.value in ("", ONE_ALIEN):
            dealing.value = ONE_ALIEN if self._line_up.value else ""
            dealing.refresh()
        if event.field is self._sets:
            has_box = bring_hazards(self._sets.value)
            if has_box != self._had_box:
                self._hazards.value = "on" if has_box else "off"
                self._hazards.refresh()
            self._had_box = has_box
