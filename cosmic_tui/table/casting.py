"""Which character each bot plays, and the talk as a save holds it."""

from msgspec import Struct

from cosmic_tui.bots.levels import thinks
from cosmic_tui.bots.temperament import character_of
from cosmic_tui.catalog.names import fold
from cosmic_tui.catalog.schema import LANGUAGES
from cosmic_tui.catalog.text.wording import messages_in
from cosmic_tui.engine.public.decisions import parse_term
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.setup import Setup
from cosmic_tui.talk.cast import CAST, CharacterId
from cosmic_tui.talk.remarks import Remark

Cast = dict[Seat, CharacterId]


class Transcript(Struct, frozen=True):
    cast: Cast = {}  # empty until it is dealt
    remarks: list[Remark] = []

    def check(self, setup: Setup) -> None:
        """Raises `ValueError` or `AnswerError` for one that no table wrote."""
        if self.cast and list(self.cast) != _talkers(setup):
            raise ValueError("the cast is not of the bots' seats")
        seats: set[Seat] = set()
        for remark in self.remarks:
            seats.update(seat for seat in (remark.by, remark.to, remark.about) if seat is not None)
            for term in map(parse_term, remark.terms):
                seats.update((term.giver, term.taker))
            if "stop-leader" in (remark.act, remark.answers) and remark.about is None:
                raise ValueError("a remark names no leader")
        if not seats <= set(range(len(setup.sitters))):
            raise ValueError("the talk is of seats that the game lacks")


def deal_cast(setup: Setup, seed: int) -> Cast:
    """Those that were chosen, then by the seed. Chance gives nobody a person's name."""
    seats = _talkers(setup)
    cast = dict(zip(seats, dict.fromkeys(setup.cast), strict=False))
    names = {fold(sitter.name) for sitter in setup.sitters}
    for seat in seats[len(cast) :]:
        wanted = [character_of(seat, seed).id, *CAST]
        free = [each for each in wanted if each not in cast.values()]
        cast[seat] = min(free, key=lambda each: not names.isdisjoint(_names(each)))
    return cast


def _talkers(setup: Setup) -> list[Seat]:
    return [seat for seat, sitter in enumerate(setup.sitters) if thinks(sitter.bot or "")]


def _names(character: CharacterId) -> set[str]:
    name = messages_in(f"voice-{character}")["name"]
    return {fold(name[language]) for language in LANGUAGES}
