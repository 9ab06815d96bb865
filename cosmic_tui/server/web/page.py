"""All that a browser loads, and the QR code that leads to it."""

from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

import msgspec
import segno

from cosmic_tui.catalog.text.wording import messages_in
from cosmic_tui.hosting.limits import (
    LARGEST_WEB_MESSAGE,
    LARGEST_WINDOW,
    UPRIGHT_WINDOW,
    USUAL_WINDOW,
)

# textual-serve's bundle ends with a page of its own, which has no login and cannot reconnect.
# In its place we take the terminal and the add-ons, by the names that they have in that release.
THEIR_PAGE = b"window.onload="
OUR_EXPORTS = (
    b"window.xterm={Terminal:v.Terminal,FitAddon:g.FitAddon,CanvasAddon:m.CanvasAddon,"
    b"Unicode11Addon:C.Unicode11Addon};const unused="
)
OWN_FILES = {"page.css": "text/css"} | dict.fromkeys(
    ("page.js", "line.js", "terminal.js", "touch.js"), "text/javascript"
)
QUIET_ZONE = 2  # modules


class File(NamedTuple):
    body: bytes
    kind: str
    etag: str


def page_files() -> dict[str, File]:
    """By path. No request ever names a file on the disk."""
    ours, theirs = files(__package__) / "static", files("textual_serve") / "static"
    bundle = (theirs / "js/textual.js").read_bytes().replace(THEIR_PAGE, OUR_EXPORTS)
    font = (theirs / "fonts/RobotoMono-VariableFont_wght.ttf").read_bytes()
    facts = {
        "words": messages_in("web"),
        "windows": {"usual": USUAL_WINDOW, "upright": UPRIGHT_WINDOW, "largest": LARGEST_WINDOW},
        "largestMessage": LARGEST_WEB_MESSAGE,
    }
    served = {
        "/": ((ours / "index.html").read_bytes(), "text/html"),
        **{f"/{name}": ((ours / name).read_bytes(), kind) for name, kind in OWN_FILES.items()},
        "/facts.js": (b"export default " + msgspec.json.encode(facts), "text/javascript"),
        "/xterm.js": (bundle, "text/javascript"),
        "/xterm.css": ((theirs / "css/xterm.css").read_bytes(), "text/css"),
        "/mono.ttf": (font, "font/ttf"),
    }
    return {
        path: File(body, kind, sha256(body).hexdigest()) for path, (body, kind) in served.items()
    }


def qr_code(link: str) -> tuple[str, ...]:
    rows = segno.make_qr(link).matrix_iter(border=QUIET_ZONE)
    return tuple("".join("#" if dark else " " for dark in row) for row in rows)
