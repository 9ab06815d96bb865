"""`cosmic serve` with no pauses for reading and a fixed deal: quick_server.py PORT SEED"""

import asyncio
import secrets
import sys

from cosmic_tui.cli.serve import serve
from cosmic_tui.server.venue import Hosting
from cosmic_tui.table.timing import Timing

if __name__ == "__main__":
    port, seed = map(int, sys.argv[1:])
    secrets.randbits = lambda _: seed
    asyncio.run(serve(Hosting("127.0.0.1", port, timing=Timing(line=0, beat=0))))
    assert "textual" not in sys.modules
