"""Textual's terminal driver, mended where it would hang, crash or garble keys."""

from contextlib import suppress
from typing import IO, Any

from textual import constants
from textual.driver import Driver

KITTY_ON = "\x1b[>1u"


class _Outlasting:
    """A failed write would end Textual's writer thread, and the app would wait for it for good."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file
        self.fileno = file.fileno

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


def mended(stock: type[Driver]) -> type[Driver]:
    """`stock` is Textual's driver for this system."""

    class Mended(stock):  # type: ignore[valid-type,misc]
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options)
            self._file: Any = _Outlasting(self._file)

        def write(self, data: str) -> None:
            # Windows' driver asks for the protocol even when the parser is told not to read it.
            if not (data == KITTY_ON and constants.DISABLE_KITTY_KEY):
                super().write(data)

        def run_input_thread(self) -> None:
            """Keys that are not UTF-8 are dropped."""
            while True:
                with suppress(UnicodeDecodeError):
                    super().run_input_thread()
                    return

    return Mended
