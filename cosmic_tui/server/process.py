"""One guest's process, on a terminal of its own, and the two ends that the server holds."""

import asyncio
import fcntl
import os
import socket
import struct
import subprocess
import termios
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import BinaryIO

from cosmic_tui.hosting.support import module_path, python_running

GRACE_SECONDS = 2.0  # between hanging a process up and killing it
LARGEST_UNREAD = 16_384  # bytes of input
CHUNK = 65_536


def child_environment(term: str, client: Mapping[str, str]) -> dict[str, str]:
    """Nothing of the host's, and of the client's only its colours."""
    environment = {
        "TERM": term,
        "LANG": "C.UTF-8",
        "PYTHONUTF8": "1",
        "PYTHONPATH": module_path(),
        "TEXTUAL_DISABLE_KITTY_KEY": "1",
        "MALLOC_ARENA_MAX": "1",  # each arena takes 64 MB of the capped address space
    }
    if client.get("COLORTERM") in ("truecolor", "24bit"):
        environment["COLORTERM"] = "truecolor"
    if client.get("NO_COLOR"):
        environment["NO_COLOR"] = "1"
    return environment


class Process:
    """`paint` is given all that it draws. `end` is the server's end of its socket pair."""

    def __init__(
        self,
        environment: Mapping[str, str],
        size: tuple[int, int],
        faults: BinaryIO,
        paint: Callable[[bytes], None],
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._paint = paint
        self._unread = b""
        self._open = True
        self.painted = asyncio.Event()
        self._master, slave = os.openpty()
        try:
            self.end, theirs = socket.socketpair()
            with theirs:
                _pass_keys_through(slave)
                self.resize(size)
                kept = (theirs.fileno(), faults.fileno())
                self._child = subprocess.Popen(
                    python_running("cosmic_tui.server.child", *kept),
                    stdin=slave,
                    stdout=slave,
                    stderr=slave,
                    pass_fds=kept,
                    env=environment,
                    cwd="/",
                    start_new_session=True,
                )
        except OSError:
            os.close(self._master)
            raise
        finally:
            os.close(slave)
        os.set_blocking(self._master, False)
        self.resume()

    def resize(self, size: tuple[int, int]) -> None:
        if self._open:
            fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))

    def type(self, keys: bytes) -> bool:
        """False once it has left too much unread."""
        if self._open:
            self._unread += keys
            self._write()
        return len(self._unread) <= LARGEST_UNREAD

    def pause(self) -> None:
        """It is left to wait on its terminal, so that nothing piles up here."""
        if self._open:
            self._loop.remove_reader(self._master)

    def resume(self) -> None:
        if self._open:
            self._loop.add_reader(self._master, self._read)

    async def finish(self, *, hang_up: bool) -> int:
        """Its exit status. Unless it is hung up, its last output is passed on first."""
        if hang_up:
            self._close()
        deadline = self._loop.time() + GRACE_SECONDS
        while self._child.poll() is None:
            if self._loop.time() > deadline:
                self._child.kill()
            await asyncio.sleep(0.02)
        while self._open and self._read():
            continue
        self._close()
        return self._child.returncode

    def _read(self) -> bool:
        try:
            data = os.read(self._master, CHUNK)
        except BlockingIOError:
            return False
        except OSError:
            data = b""  # Linux's way of saying that the other end is closed.
        if data:
            self.painted.set()
            self._paint(data)
        else:
            self.pause()
        return bool(data)

    def _write(self) -> None:
        try:
            with suppress(BlockingIOError):
                self._unread = self._unread[os.write(self._master, self._unread) :]
        except OSError:
            self._unread = b""  # It has ended.
        if self._unread:
            self._loop.add_writer(self._master, self._write)
        else:
            self._loop.remove_writer(self._master)

    def _close(self) -> None:
        if self._open:
            self.pause()
            self._loop.remove_writer(self._master)
            self._open = False
            os.close(self._master)


def _pass_keys_through(terminal: int) -> None:
    """From the first moment: no key is a signal, stops the output or is echoed."""
    modes = termios.tcgetattr(terminal)
    modes[0] &= ~(termios.IXON | termios.ICRNL)
    modes[3] &= ~(termios.ISIG | termios.ICANON | termios.ECHO | termios.IEXTEN)
    termios.tcsetattr(terminal, termios.TCSANOW, modes)
