"""A guest's process: `python -m cosmic_tui.server.child SOCKET FAULT_LOG`, on its own terminal.

It knows only what the server sends it over that socket.
"""

import fcntl
import gc
import os
import resource
import socket
import sys
import termios
import traceback
from contextlib import suppress

from cosmic_tui.hosting.limits import CHILD_MEMORY
from cosmic_tui.hosting.support import BROWSER


def main(end: int, log: int) -> None:
    # A traceback shows a player's cards and the host's paths, so it is for the host alone.
    faults = os.fdopen(log, "a", buffering=1)
    sys.excepthook = lambda *error: traceback.print_exception(*error, file=faults)
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_AS, (CHILD_MEMORY, CHILD_MEMORY))
    # Nothing that is imported ever becomes garbage, so the collector need not walk through it.
    gc.disable()
    from cosmic_tui.ui.lobby.browser import BrowserApp
    from cosmic_tui.ui.lobby.guest import GuestApp

    gc.freeze()
    gc.enable()
    kind = BrowserApp if os.environ.get("TERM_PROGRAM") == BROWSER else GuestApp
    app = kind(socket.socket(fileno=end), faults)
    app.run()
    sys.exit(app.return_code)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
