"""Text for players: a message is a key with plain values, worded per reader at the edge.

`ask.launch` is `launch` in `messages/ask.toml`; `virus.x` is `x` among that card's messages.
A placeholder says what its value is: `{who:player}`, `{id:card}`, `{at:place}`, `{side:side}`,
`{key:message}` (the key of a message without values) or `{n:signed}`. A list is joined.
`{id:summary}`, `{id:wild}` and `{id:super}` quote a card, which the message must also name.
`{n:ship|ships}` picks a word by the number.
A line of `log` may have the value `cause`: the card behind it, which is named at its end.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import msgspec
import tomli
from msgspec import Struct, field

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import BOLD, Language, Text

MESSAGES = Path(__file__).parents[1] / "messages"
# The key of an old message that can no longer be worded. Its values are that `key`, and its
# text by language.
AS_WRITTEN = "as-written"
CAUSE = "cause"

Value = int | str | Sequence[int | str]


class Message(Struct, frozen=True, omit_defaults=True, gc=False):
    key: str
    values: dict[str, Value] = field(default_factory=dict)


def message(key: str, /, **values: Value) -> Message:
    return Message(key, values)


class Span(NamedTuple):
    """A run of worded text and what it stands for, so that a screen can colour or link it."""

    text: str
    kind: str = ""  # "player", "card", "place" or nothing
    about: int | str = ""


@cache
def messages_in(namespace: str) -> dict[str, Text]:
    source = (MESSAGES / f"{namespace}.toml").read_text("utf-8")
    return msgspec.convert(tomli.loads(source), dict[str, Text])


@cache
def namespaces() -> frozenset[str]:
    return frozenset(path.stem for path in MESSAGES.glob("*.toml"))


class Wording:
    """Words messages for one reader. A seat without a name is called by its colour."""

    def __init__(
        self,
        catalog: Catalog,
        language: Language = "en",
        colours: Sequence[str] = (),
        names: Sequence[str] = (),
    ) -> None:
        self.catalog = catalog
        self.language: Language = language
        self.colours = colours
        self.names = names

    def __call__(self, key: str, /, **values: Value) -> str:
        return self.text(Message(key, values))

    def text(self, said: Message) -> str:
        return "".join(span.text for span in self.spans(said))

    def spans(self, said: Message) -> Iterator[Span]:
        if said.key == AS_WRITTEN:
            yield Span(str(said.values[self.language]))
            return
        card: Value | None = None  # the one that was named last
        for literal, name, kind, _ in Formatter().parse(self.template(said.key)):
            if isinstance(card, str):
                literal = self._clarifier(card, literal) + literal
            card = said.values[name] if name and kind == "card" else None
            if name and kind == "card" and self._has_article(said.values[name]):
                literal = re.sub(r"\b[Tt]he $", "", literal)
            if literal:
                yield Span(literal)
            if name is not None:
                yield from self._fill(said.values[name], kind or "")
        if said.key.startswith("log.") and CAUSE in said.values:
            yield from self.spans(message("term.cause", card=said.values[CAUSE]))

    def template(self, key: str) -> str:
        if key in self.catalog.messages:
            return self.catalog.messages[key][self.language]
        namespace, _, name = key.partition(".")
        if namespace in namespaces() and name in messages_in(namespace):
            return messages_in(namespace)[name][self.language]
        return self.catalog[namespace].messages[name][self.language]

    def player(self, seat: int) -> str:
        named = self.names[seat] if seat < len(self.names) else ""
        return named or self.template(f"term.{self.colours[seat]}")

    def card(self, card_id: str) -> str:
        return self.catalog[card_id].name[self.language]

    def place(self, place: str) -> str:
        """`red-3` is a planet, `on:…` a card, a card's id its planet, the rest fixed places."""
        colour, _, number = place.rpartition("-")
        if number.isdigit():
            return self("term.planet", colour=f"term.{colour}", number=number)
        if place in self.catalog and self.catalog[place].kind == "token":
            return self.card(place)
        return self.template(f"term.place-{place.partition(':')[0]}")

    def _quoted(self, card_id: str, part: str) -> str:
        card = self.catalog[card_id]
        half = {"wild": card.wild, "super": card.super}.get(part)
        text = half.text if half else card.summary or card.name
        return re.sub(r"\n+", " ", text[self.language].replace(BOLD, ""))

    def _has_article(self, card_id: Value) -> bool:
        return isinstance(card_id, str) and self.card(card_id).startswith("The ")

    def _clarifier(self, card_id: str, verb: str) -> str:
        """Bare, a Japanese alien is no thing to use, and 交渉 may be the deal and not the card."""
        card = self.catalog[card_id]
        if card.kind == "alien" and verb.startswith(("を宣言", "を使")):
            return "の能力"
        return "カード" if card.name.ja == "交渉" and verb.startswith(("を公開", "を使")) else ""

    def _fill(self, value: Value, kind: str) -> Iterator[Span]:
        if isinstance(value, int | str):
            yield self._word(value, kind)
            return
        if not value:
            yield Span(self.template("term.nobody" if kind == "player" else "term.nothing"))
        for position, item in enumerate(value):
            if position:
                yield Span(self.template("term.comma"))
            yield self._word(item, kind)

    def _word(self, value: int | str, kind: str) -> Span:
        match kind:
            case "":
                return Span(str(value))
            case "player":
                return Span(self.player(int(value)), kind, value)
            case "card":
                return Span(self.card(str(value)), kind, value)
            case "summary" | "wild" | "super":
                return Span(self._quoted(str(value), kind))
            case "place":
                return Span(self.place(str(value)), kind, value)
            case "side":
                return Span(self.template(f"term.{value}"))
            case "message":
                return Span(self.template(str(value)))
            case "signed":
                return Span(f"{int(value):+d}")
        one, many = kind.split("|")
        return Span(one if value == 1 else many)
