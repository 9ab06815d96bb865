"""What may be asked about hosting on any system, before any of the server is imported."""

import os
import sys
from importlib.util import find_spec

THIS_MACHINE = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
USUAL_PORT = 2222
USUAL_WEB_PORT = 8222
WEB_EXTRA = ("aiohttp", "segno", "textual_serve")
BROWSER = "cosmic-web"  # TERM_PROGRAM, for a guest who came by the web door


def can_host() -> bool:
    """Each guest needs a pseudo-terminal."""
    return sys.platform != "win32"


def has_web_extra() -> bool:
    return all(map(find_spec, WEB_EXTRA))


def python_running(module: str, *arguments: object) -> list[str]:
    """Without the current folder on its path."""
    return [sys.executable, "-P", "-m", module, *map(str, arguments)]


def module_path() -> str:
    """For PYTHONPATH, so that such a process finds what this one did."""
    return os.pathsep.join(filter(None, sys.path))
