"""What happened, as data with an audience."""

from msgspec import Struct

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.terms import Seat


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """`message.key` is its kind; `messages/log.toml` lists the engine's own."""

    message: Message
    audience: tuple[Seat, ...] | None = None  # None is everyone, spectators too

    def seen_by(self, seat: Seat | None) -> bool:
        return self.audience is None or seat in self.audience
