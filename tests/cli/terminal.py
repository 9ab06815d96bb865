"""The real program on a real pseudo-terminal, read by a terminal emulator."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

COSMIC = [sys.executable, "-m", "cosmic_tui"]
PATIENCE = 120  # seconds; only a failure waits this long


class Terminal:
    def __init__(self, *arguments, size=(80, 24), program=COSMIC, own=True):
        """Unless it is the program's `own` terminal, closing it sends no signal."""
        self.master, child = os.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self.modes = termios.tcgetattr(child)
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        environment = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [*program, *arguments],
            stdin=child,
            stdout=child,
            stderr=child,
            env=environment | {"TERM": "xterm-256color"},
            start_new_session=True,
            preexec_fn=lambda: own and fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def read(self, seconds):
        """Until it has been quiet for that long. False once the program has gone."""
        while select.select([self.master], [], [], seconds)[0]:
            try:
                data = os.read(self.master, 65536)
            except OSError:
                return False
            self.output += data
            self.stream.feed(data)
            if not data:
                return False
        return True

    def type(self, keys):
        os.write(self.master, keys.encode())

    def until(self, words, *, pressing=None, every=0.1):
        deadline = time.monotonic() + PATIENCE
        while True:
            running = self.read(every)
            if words in self.text:
                return
            assert running and time.monotonic() < deadline, f"no {words!r} in\n{self.text}"
            if pressing and self.text.strip():
                self.type(pressing)

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def status(self):
        deadline = time.monotonic() + PATIENCE
        while self.master is not None and self.read(0.1):
            assert time.monotonic() < deadline, self.text
        return self.process.wait(PATIENCE)
