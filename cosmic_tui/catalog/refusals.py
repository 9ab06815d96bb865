"""Words a mistake in input. No player has chosen a language yet, so the locale decides."""

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.language import default_language
from cosmic_tui.catalog.wording import Value, Wording


def worded(key: str, /, **values: Value) -> str:
    return Wording(Catalog([]), default_language())(key, **values)


def refusal(key: str, /, **values: Value) -> BadInput:
    return BadInput(worded(key, **values))


def with_advice(cause: str, advice: str) -> str:
    return worded("input.advice", cause=cause, advice=advice) if advice else cause
