"""The form for a game's rules and variants, for any screen that sets a game up."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.widget import Widget

from cosmic_tui.catalog.boxes import bring_hazards
from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Alert
from cosmic_tui.engine.public.settings import HazardLevel
from cosmic_tui.preferences import Flares, SetupChoice
from cosmic_tui.table.setup import DealClock
from cosmic_tui.ui.front.aliens import AlienField
from cosmic_tui.ui.front.sets import SetsField
from cosmic_tui.ui.pages.fields import Field, Select, Switch, named_select
from cosmic_tui.ui.pages.picker import Choice
from cosmic_tui.ui.pages.words import NOTHING, Box, words

# Variants of which a game has one at most. They share a row.
ALTERNATIVES = {
    "stations": ("stations", "two-stations"),
    "special-ships": ("flagship", "salvage-vessel"),
}


def _one_of(catalog: Catalog, name: str, chosen: Sequence[str]) -> Select[str]:
    choices = [Choice("", words("front.variant-off"))]
    for card in (catalog[variant] for variant in ALTERNATIVES[name]):
        choices.append(Choice(card.id, words(f"front.variant-{card.id}"), card.summary or NOTHING))
    value = next((variant for variant in ALTERNATIVES[name] if variant in chosen), "")
    rule = catalog[name]
    return Select(rule.name, rule.summary or NOTHING, choices, value, id=name)


class OptionsForm(Widget):
    """It needs 32 columns, and a row for each choice and 4 more. `Field.Changed` bubbles up.

    `choice` is the one it was given, with the form's answers; the seats are left as they were.
    """

    DEFAULT_CSS = "OptionsForm { height: auto; }"

    def __init__(self, catalog: Catalog, variants: Sequence[str], choice: SetupChoice) -> None:
        super().__init__()
        self._given = choice
        self._had_box = bring_hazards(choice.sets)
        self._sets = SetsField(catalog, choice.sets)
        self._hazards = named_select("hazards", get_args(HazardLevel), choice.hazards)
        self._alert = named_select("alert", get_args(Alert), choice.alert)
        self._flares = named_select("flares", get_args(Flares), choice.flares)
        self._clock = named_select("clock", get_args(DealClock), choice.deal_clock)
        self._bans = AlienField(
            catalog, choice.banned, words("front.bans-about"), words("front.bans"), id="bans"
        )
        self._variants = {
            card.id: Switch(
                card.name, card.summary or NOTHING, card.id in choice.variants, id=card.id
            )
            for card in (catalog[variant] for variant in variants)
            if not any(card.id in family for family in ALTERNATIVES.values())
        }
        self._alternatives = [_one_of(catalog, name, choice.variants) for name in ALTERNATIVES]

    def compose(self) -> ComposeResult:
        rules = (self._sets, self._hazards, self._alert, self._bans, self._flares, self._clock)
        yield Box(words("front.rules"), *rules)
        yield Box(words("front.variants"), *self._variants.values(), *self._alternatives)

    @property
    def choice(self) -> SetupChoice:
        variants = [name for name, switch in self._variants.items() if switch.value]
        variants += [select.value for select in self._alternatives]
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
        """Hazards go and come with their box, until set apart."""
        if event.field is self._sets:
            has_box = bring_hazards(self._sets.value)
            if has_box != self._had_box:
                self._hazards.value = "on" if has_box else "off"
                self._hazards.refresh()
            self._had_box = has_box
