"""What all tech cards share. They lie in front of their owner, face down until completed."""

from collections.abc import Callable
from typing import Unpack

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.book.abilities import Moment, Query
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.public.terms import TRANSIT, Place, Seat
from cosmic_tui.engine.timing.authoring import Act, Effects, M, Traits
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.gate import offer

TECH = "tech"


class Completed(Moment):
    """A tech is turned up with enough ships, which are still on it."""

    card: int

    def prompt(self) -> Message:
        return message("technology.completed")


class Scrapping(Moment):
    """A tech is about to be discarded."""

    card: int


class Readiness(Query):
    """What a face-down tech has to say about being completed."""

    card: int
    stays_hidden: bool = False
    useful_now: bool = True


class Researchers(Query):
    """Who researches a tech beside the ships that stand on it."""

    card: int
    in_warp: int = 0


def techs(c: Context, seat: Seat) -> list[int]:
    """The oldest first."""
    backs = c.world.state.backs
    return [card for card in c.world.pile(piles.front(seat)) if backs[card] == TECH]


def is_face_up(c: Context, card: int) -> bool:
    return c.world.state.known[card] == EVERYONE


def owner(c: Context, card: int) -> Seat:
    return piles.FRONT_OWNER[c.world.where[card]]


def ships_on(c: Context, card: int) -> int:
    return c.world.count(owner(c, card), piles.on_card(card))


def researchers(c: Context, card: int) -> int:
    return ships_on(c, card) + query(c.world, Researchers(card)).in_warp


async def land_researchers(c: Context, planet: Place, count: int) -> None:
    """Of the tech that is acting: first those that stand on it."""
    aboard = min(count, ships_on(c, c.card))
    await ships.land(c, planet, {c.seat: {piles.on_card(c.card): aboard}})
    await ships.retrieve(c, c.seat, count - aboard, to=planet)


def is_researched(c: Context, card: int) -> bool:
    return researchers(c, card) >= c.world.entry(card).value


def is_this_card(c: Context, moment: Completed | Scrapping) -> bool:
    return moment.card == c.card


async def scrap(c: Context, card: int) -> None:
    """Discard a tech, and send home any ships on it."""
    await offer(c, Scrapping(card))
    seat, aboard = owner(c, card), ships_on(c, card)
    c.world.shift(seat, piles.on_card(card), TRANSIT, aboard)
    hands.discard_unowned(c, card)
    await ships.return_ships(c, seat, {TRANSIT: aboard})


class Tech(Effects):
    """A `hidden` one is never completed: it is turned up by being used."""

    def __init__(self, card_id: str, *, hidden: bool = False) -> None:
        super().__init__(card_id)
        self._is_ready = is_researched if hidden else is_face_up
        if hidden:
            self.adjusts(Readiness, "in-play")(_stay_hidden)

    def use(self, event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
        """Its owner may use it once it is ready, in the role on its timing bar."""
        also = traits.get("when")
        traits["when"] = lambda c, m: self._is_ready(c, c.card) and (also is None or also(c, m))
        return self._add("in-play", event, {"announced": True, **traits})

    def one_use(self, event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
        """As `use`, and then it is discarded."""

        def register(act: Act[M]) -> Act[M]:
            async def act_and_discard(c: Context, moment: M) -> None:
                await act(c, moment)
                await scrap(c, c.card)

            self.use(event, **traits)(act_and_discard)
            return act

        return register


def _stay_hidden(c: Context, asked: Readiness) -> None:
    asked.stays_hidden |= asked.card == c.card
