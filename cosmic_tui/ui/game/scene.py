"""One frame as one reader sees it, and where that reader's cursor is."""

from dataclasses import dataclass, field

from rich.style import Style
from rich.text import Text

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Message, Value, Wording, messages_in
from cosmic_tui.engine.public.terms import COLOURS, SIDES, Phase, Seat
from cosmic_tui.engine.public.views import EncounterView
from cosmic_tui.table.protocol import Frame, SeatStatus
from cosmic_tui.table.setup import LONGEST_NAME
from cosmic_tui.ui.canvas import BOLD, PLAIN, REVERSE, Spot, join
from cosmic_tui.ui.palette import Palette

LETTERS = dict(zip(COLOURS, "RBGYPKOW", strict=True))


@dataclass(frozen=True)
class Highlights:
    cursor: frozenset[Spot] = frozenset()  # a choice in the list, and what it points at
    lit: frozenset[Spot] = frozenset()  # what the open question allows
    picked: dict[Spot, int] = field(default_factory=dict)

    def only(self, kinds: tuple[str, ...]) -> "Highlights":
        return Highlights(
            frozenset(spot for spot in self.cursor if spot.kind in kinds),
            frozenset(spot for spot in self.lit if spot.kind in kinds),
            {spot: count for spot, count in self.picked.items() if spot.kind in kinds},
        )


def is_revealed(encounter: EncounterView | None) -> bool:
    return encounter is not None and any(
        played.main and played.revealed for side in SIDES for played in encounter.side(side).cards
    )


def _name(seat: SeatStatus, language: Language) -> str:
    if seat.character and not seat.name:
        return messages_in(f"voice-{seat.character}")["name"][language]
    return plain(seat.name, LONGEST_NAME)


class Scene:
    def __init__(
        self,
        frame: Frame,
        catalog: Catalog,
        language: Language,
        palette: Palette,
        *,
        ascii: bool = False,
    ) -> None:
        self.frame = frame
        self.view = frame.view
        # As it is printed on the cards.
        self.phase = Phase.RESOLUTION if self.view.phase is Phase.WRAP_UP else self.view.phase
        self.catalog = catalog
        self.language: Language = language
        self.palette = palette
        self.ascii = ascii
        self.outlines = ascii or not palette.planets  # filled shapes need blocks and many colours
        self.seated = [self.view.players[seat] for seat in self.view.order]  # round the table
        self.colours = [player.colour for player in self.view.players]
        self.names = [_name(seat, language) for seat in frame.seats]
        self.words = Wording(catalog, language, self.colours, self.names)
        self.comma, self.colon = self.words("term.comma"), self.words("term.colon")
        self.planets = {planet.id: planet for planet in self.view.planets}
        self.cursor_ink = palette["accent"] + REVERSE

    @property
    def shared(self) -> bool:
        """Several people are at this keyboard."""
        return len(self.frame.mine) > 1

    def text(self, name: str, ink: str = "", /, **values: Value) -> Text:
        """One of the screen's own messages."""
        return self.say(Message(f"screen.{name}", values), ink)

    def say(self, said: Message, ink: str = "") -> Text:
        """A message with its players, planets and cards in their colours."""
        text = Text()
        for span in self.words.spans(said):
            style = self.palette[ink] if ink else PLAIN
            if span.kind == "player":
                style = self.ink(int(span.about)) + BOLD
            elif span.kind == "card":
                style = self.card_ink(str(span.about))
            elif (colour := str(span.about).partition("-")[0]) in LETTERS:
                style = self.palette[colour]
            text.append(span.text, style)
            if span.kind == "card":
                self._add_whose_colour(text, str(span.about))
        return text

    def _add_whose_colour(self, text: Text, card_id: str) -> None:
        """A destiny card names a colour, and people know each other by name."""
        colour = self.catalog[card_id].colour
        if colour in self.colours and self.names[seat := self.colours.index(colour)]:
            whose = self.text("whose-colour", who=seat)
            if text.plain[-1] == whose.plain[-1]:  # The two share one pair of brackets.
                text.right_crop()
                whose = Text(self.comma) + self.who(seat) + whose[-1]
            text.append_text(whose)

    def inked(self, words: str, ink: str, extra: Style = PLAIN) -> Text:
        return Text.assemble((words, self.palette[ink] + extra))

    def ink(self, seat: Seat) -> Style:
        return self.palette[self.colours[seat]]

    def stroke(self, seat: Seat) -> Style:
        """For lines and bars, which would be lost on the patch that some colours stand on."""
        return self.palette["muted"] if self.ink(seat).bgcolor else self.ink(seat)

    def letter(self, seat: Seat) -> str:
        return LETTERS[self.colours[seat]]

    def who(self, seat: Seat) -> Text:
        return Text.assemble((self.words.player(seat), self.ink(seat) + BOLD))

    def for_seat(self, seat: Seat, text: Text) -> Text:
        """With whose it is, where several people are at the keyboard."""
        return join(self.colon, [self.who(seat), text]) if self.shared else text

    def ships(self, seat: Seat, count: int, *, drawn: bool = False) -> Text:
        """`R3`, or drawn, `R▲▲▲` as far as the eye can count."""
        fleet = str(count) if not drawn else "▲" * count if 0 < count <= 4 else f"▲×{count}"
        return Text.assemble((self.letter(seat) + fleet, self.ink(seat)))

    def card_ink(self, card_id: str) -> Style:
        card = self.catalog[card_id]
        kind = {"hazard": "warning", "alien": "flare"}.get(card.kind, card.kind)
        ink = card.colour or kind
        return self.palette[ink if ink in self.palette.inks else "other"]

    def card(self, card_id: str) -> Text:
        return Text.assemble((self.words.card(card_id), self.card_ink(card_id)))

    def summary(self, card_id: str) -> str:
        summary = self.catalog[card_id].summary
        return summary[self.language] if summary else ""

    def under_cursor(self, text: Text) -> Text:
        return Text.assemble((text.plain, self.cursor_ink))
