"""Clients of the web door: real Chromium, and a bare WebSocket."""

import asyncio
import json
import re
import shutil
from contextlib import asynccontextmanager

import aiohttp
from playwright.async_api import async_playwright
from rich.cells import cell_len

from tests.server.clients import HERE, PATIENCE, Terminal, until

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--disable-gpu", "--no-first-run"),
]
UPRIGHT, SIDEWAYS = (390, 844), (844, 390)
READ_SCREEN = """async () => {
  const { terminal } = await import("./terminal.js");
  const line = (_, y) => terminal.buffer.active.getLine(y).translateToString();
  return Array.from({ length: terminal.rows }, line).join("\\n");
}"""


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


class Phone:
    """A page that is only ever touched. It notes what it asked for, and what went wrong in it."""

    @classmethod
    async def opening(cls, browser, link, size=UPRIGHT, locale="en-US", scale=1):
        phone = cls()
        context = await browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            device_scale_factor=scale,
            has_touch=True,
            is_mobile=True,
            locale=locale,
        )
        page = phone.page = await context.new_page()
        phone.requests, phone.errors, phone.text = [], [], ""
        page.on("request", lambda request: phone.requests.append(request.url))
        page.on("websocket", lambda socket: phone.requests.append(socket.url))
        page.on("pageerror", lambda error: phone.errors.append(error))
        await page.goto(link)
        return phone

    async def look(self):
        """The terminal's text, or the notice that covers it."""
        notice = self.page.locator("#notice")
        covered = await notice.is_visible()
        self.text = await (notice.inner_text() if covered else self.page.evaluate(READ_SCREEN))
        return self.text

    async def sees(self, pattern):
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while not (found := re.search(pattern, await self.look())):
            assert asyncio.get_running_loop().time() < deadline, f"{pattern}\n{self.text}"
            await asyncio.sleep(0.05)
        return found

    async def tap(self, pattern):
        """On the terminal, at the end of these words."""
        found = await self.sees(pattern)
        before = self.text[: found.end() - 1]
        await self.tap_cell(cell_len(before.rpartition("\n")[2]), before.count("\n"))

    async def tap_cell(self, x, y):
        lines = self.text.split("\n")
        box = await self.page.locator(".xterm-screen").bounding_box()
        await self.page.touchscreen.tap(
            box["x"] + (x + 0.5) * box["width"] / cell_len(lines[0]),
            box["y"] + (y + 0.5) * box["height"] / len(lines),
        )

    async def key(self, name):
        await self.page.tap(f"[data-key={name}]")

    async def write(self, text):
        """With the phone's keyboard, and then Enter."""
        await self.page.tap("#typing input")
        await self.page.keyboard.insert_text(text)
        await self.key("enter")


class Socket(Terminal):
    """Speaks as the page does."""

    def __init__(self, socket):
        super().__init__()
        self.socket, self.words = socket, []

    async def hello(self, code, **more):
        await self.socket.send_json(
            {"type": "hello", "code": code, "columns": 80, "rows": 24, **more}
        )

    async def listen(self):
        async for frame in self.socket:
            if frame.type is aiohttp.WSMsgType.BINARY:
                self.feed(frame.data)
            elif frame.type is aiohttp.WSMsgType.TEXT:
                self.words.append(json.loads(frame.data))

    async def ending(self):
        """The server's last word, if it had one."""
        await until(lambda: self.socket.closed)
        return self.words[-1] if self.words else None


@asynccontextmanager
async def line_to(server, code=None, *, headers=None, listening=True, compress=0, **hello):
    site = f"http://{HERE}:{server.web_port}"
    headers = {"Origin": site} if headers is None else headers
    async with aiohttp.ClientSession() as session:
        socket = await session.ws_connect(f"{site}/line", headers=headers, compress=compress)
        line = Socket(socket)
        listener = asyncio.create_task(line.listen() if listening else asyncio.sleep(0))
        if code is not None:
            await line.hello(code, **hello)
        try:
            yield line
        finally:
            listener.cancel()
