"""Words a mistake in input, in the language of whoever gave it: see `language.speaking`."""

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.text.language import spoken_language
from cosmic_tui.catalog.text.wording import Value, Wording


def worded(key: str, /, **values: Value) -> str:
    return Wording(Catalog([]), spoken_language())(key, **values)


def refusal(key: str, /, **values: Value) -> BadInput:
    return BadInput(worded(key, **values))


def with_advice(cause: str, advice: str) -> str:
    return worded("input.advice", cause=cause, advice=advice) if advice else cause
