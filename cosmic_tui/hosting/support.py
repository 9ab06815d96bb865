"""What may be asked about hosting on any system, before any of the server is imported."""

import os
import sys

THIS_MACHINE = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
USUAL_PORT = 2222


def can_host() -> bool:
    """Each guest needs a pseudo-terminal."""
    return sys.platform != "win32"


def python_running(module: str, *arguments: object) -> list[str]:
    """Without the current folder on its path."""
    return [sys.executable, "-P", "-m", module, *map(str, arguments)]


def module_path() -> str:
    """For PYTHONPATH, so that such a process finds what this one did."""
    return os.pathsep.join(filter(None, sys.path))
