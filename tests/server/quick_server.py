"""`cosmic serve` with no pauses for reading and a fixed deal: quick_server.py SEED PORT [WEB]"""

import asyncio
import secrets
import sys

from cosmic_tui.cli.serve import serve
from cosmic_tui.server.venue import Hosting
from cosmic_tui.table.timing import Timing

QUICK = Timing(line=0)

if __name__ == "__main__":
    seed, port, *web = map(int, sys.argv[1:])
    secrets.randbits = lambda _: seed
    asyncio.run(serve(Hosting("127.0.0.1", port, timing=QUICK, web_port=next(iter(web), None))))
    assert "textual" not in sys.modules
