"""The language that a player gets before choosing one."""

import locale
import os
from collections.abc import Mapping

from cosmic_tui.catalog.schema import Language

LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def default_language(environment: Mapping[str, str] = os.environ) -> Language:
    """Japanese if the locale is. Windows sets no variables, and calls it `Japanese_Japan`."""
    name = next(filter(None, map(environment.get, LOCALE_VARIABLES)), "")
    if not name and os.name == "nt":
        name = locale.getlocale()[0] or ""
    language = name.lower().replace("-", "_").replace(".", "_").partition("_")[0]
    return "ja" if language in ("ja", "japanese") else "en"
