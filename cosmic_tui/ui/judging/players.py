"""The rows in which each player of a situation is given an alien, cards and ships."""

from collections.abc import Callable, Collection, Sequence
from typing import ClassVar, cast

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import HAND_CARDS, Card, Kind, Text
from cosmic_tui.engine.public.terms import DEFENSE, SIDES
from cosmic_tui.judge.format import ENCOUNTER_CARDS, Part, Participant
from cosmic_tui.ui.pages.card_list import NONE, CardList
from cosmic_tui.ui.pages.fields import ListField, Select
from cosmic_tui.ui.pages.picker import Choice
from cosmic_tui.ui.pages.words import NOTHING, Prose, as_is, words

COLUMNS = ("player", "alien", "card", "ships", "warp", "hand")
MOST_SHIPS = 8  # these two come to a whole fleet
MOST_IN_WARP = 12
MOST_TOKENS = 40
MOST_COPIES = 2
LARGEST_HAND = 12
ONLOOKER = "onlooker"
ABSENT = "absent"


class HandList(CardList):
    """Enter adds a copy, and after the last takes them all back."""

    KEYS: ClassVar[dict[str, str]] = {"enter": "add", "escape": "done"}

    def tick(self, card: str) -> None:
        entry = self.catalog[card]
        most = min(max(entry.copies + entry.reward_copies, 1), MOST_COPIES)
        if self.ticked.count(card) >= most:
            self.ticked = [each for each in self.ticked if each != card]
        elif len(self.ticked) < LARGEST_HAND:
            self.ticked.append(card)
        else:
            self.notify(words("judge.hand-full", n=LARGEST_HAND)[self.language], markup=False)

    def mark(self, card: str) -> str:
        return str(self.ticked.count(card))

    def arranged(self, cards: list[Card]) -> list[Card]:
        """What is held, then the cards that most arguments are about."""
        return sorted(
            cards,
            key=lambda card: (
                card.id not in self.ticked,
                card.kind == "flare",
                card.kind in ENCOUNTER_CARDS,
            ),
        )


class CardsField(ListField[str]):
    """`name` picks its messages. `taken` gives the cards that it may not have."""

    def __init__(
        self,
        catalog: Catalog,
        name: str,
        kinds: Sequence[Kind],
        value: Sequence[str],
        *,
        label: Text = NOTHING,
        taken: Callable[[], Collection[str]] = tuple,
    ) -> None:
        super().__init__(label)
        self.add_class(f"-{name}")
        self.catalog, self.value = catalog, tuple(value)
        self._what, self._kinds, self._taken = name, kinds, taken

    def shown(self) -> Content:
        names = [self.read(self.catalog[card].name) for card in self.value]
        if not names:
            return Content.styled(f"{self.read(words('judge.nothing'))} ▾", "$text-muted")
        count = f"({len(names)}) " if len(names) > 1 else ""
        return Content.styled(count + self.read(words("term.comma")).join(names), "$primary")

    def dialog(self) -> CardList:
        several = self._what == "hand"
        return (HandList if several else CardList)(
            self.catalog,
            words(f"judge.pick-{self._what}"),
            self._kinds,
            self.value,
            {} if self._what == "card" else {NONE: words("judge.nothing")},
            several=several,
            without=set(self._taken()) - set(self.value),
        )


def _numbers(least: int, most: int, value: int, name: str, label: Text = NOTHING) -> Select[int]:
    choices = [Choice(number, as_is(f"{number:>2}")) for number in range(least, most + 1)]
    return Select(label, NOTHING, choices, value).add_class(f"-{name}")


class PlayerRow(VerticalGroup):
    """`counting` is the aliens that keep tokens."""

    def __init__(
        self,
        catalog: Catalog,
        colour: str,
        player: Participant,
        taken: Callable[[], Collection[str]],
        counting: Collection[str],
    ) -> None:
        super().__init__(id=colour)
        self.colour, self._counting = colour, counting
        self._is_main = player.role in SIDES
        roles = [player.role] if self._is_main else ["offense-ally", "defense-ally", ONLOOKER]
        choices = [
            Choice(str(role), words("judge.seat", colour=f"term.{colour}", role=f"judge.as-{role}"))
            for role in roles
        ]
        self.role = Select(
            NOTHING,
            NOTHING,
            [*choices, Choice(ABSENT, words("judge.remove"))],
            player.role or ONLOOKER,
        ).add_class("-player")
        self._title = Prose(choices[0].label).add_class("-player")
        aliens = [player.alien] if player.alien else []
        self.alien = CardsField(catalog, "alien", ["alien"], aliens, taken=taken)
        self.card = CardsField(
            catalog, "card", ENCOUNTER_CARDS, [player.card] if player.card else []
        )
        self.card.visible = self._is_main
        self.ships = _numbers(int(player.role != DEFENSE), MOST_SHIPS, player.ships, "ships")
        self.warp = _numbers(0, MOST_IN_WARP, player.warp, "warp")
        self.hand = CardsField(catalog, "hand", HAND_CARDS, player.hand)
        numbers = [Choice[int | None](n, as_is(f"{n:>2}")) for n in range(MOST_TOKENS + 1)]
        usual = Choice[int | None](None, as_is(" -"), words("judge.as-set-up"))
        self.tokens = Select(words("judge.tokens"), NOTHING, [usual, *numbers], player.tokens)
        self.tokens.add_class("-tokens")
        self.on_field_changed()

    def compose(self) -> ComposeResult:
        who = self._title if self._is_main else self.role
        cells = (who, self.alien, self.card, self.ships, self.warp, self.hand)
        yield HorizontalGroup(*cells, classes="cells")
        yield self.tokens

    def on_field_changed(self) -> None:
        self.ships.visible = self.role.value != ONLOOKER
        self.tokens.display = any(alien in self._counting for alien in self.alien.value)

    @property
    def player(self) -> Participant:
        return Participant(
            role=None if self.role.value == ONLOOKER else cast(Part, self.role.value),
            alien=next(iter(self.alien.value), None),
            card=next(iter(self.card.value), None),
            ships=self.ships.value,
            warp=self.warp.value,
            hand=list(self.hand.value),
            tokens=self.tokens.value if self.tokens.display else None,
        )
