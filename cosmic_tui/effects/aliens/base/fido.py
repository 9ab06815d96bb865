from functools import partial

from cosmic_tui.effects.shared.cards import spent_encounter_cards, top_discard
from cosmic_tui.effects.shared.fleets import retrievable
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.windows import BeforeCards, CardsDiscarded

fido = Alien("fido")

TOO_GOOD_TO_GIVE = 15


def fetchable(c: Context) -> list[int]:
    return [played.card for played in spent_encounter_cards(c) if played.main]


def appeal(c: Context, card: int) -> float:
    return TOO_GOOD_TO_GIVE - hints.card_worth(c, card)


def worths(c: Context) -> list[float]:
    """Of fetching each card, the best first."""
    return sorted((0.7 if appeal(c, card) > 0 else -0.5 for card in fetchable(c)), reverse=True)


@fido.power(CardsDiscarded, when=lambda c, _: fetchable(c), worth=lambda c, _: worths(c)[0])
async def fetch(c: Context, _: CardsDiscarded) -> None:
    several = len(fetchable(c)) > 1 and await play_super(c)
    among = fetchable(c)
    most = len(among) if several else 1
    cards = await ask.cards(
        c, c.seat, c.message("fetch"), among, 1, most, lambda each: appeal(c, each), secret=False
    )
    for card in cards:
        c.world.put(card, piles.front(c.seat), EVERYONE)
    c.say("fetches", who=c.seat, cards=c.world.ids(cards))
    while left := hands.still_in(c, cards, piles.front(c.seat)):
        await present_card(c, await ask.card(c, c.seat, c.message("next"), left, secret=False))


def is_decent(c: Context, card: int) -> bool:
    return hints.card_worth(c, card) >= hints.ORDINARY_CARD - 2


async def present_card(c: Context, card: int) -> None:
    face = c.world.state.faces[card]
    taker = await ask.player(
        c, c.seat, c.message("whom", card=face), c.others, lambda seat: -hints.threat(c, seat)
    )
    decent = partial(is_decent, c, card)
    if await ask.yes_no(c, taker, c.message("accept", card=face, who=c.seat), decent):
        hands.pick_up(c, taker, card)
        await take_treat(c)
        return
    c.say("refuses", who=taker, card=face)
    if await ask.yes_no(c, c.seat, c.message("keep", card=face), decent):
        hands.pick_up(c, c.seat, card)
    else:
        await hands.discard(c, c.seat, [card])


async def take_treat(c: Context) -> None:
    can_retrieve = retrievable(c, c.seat) > 0
    treats = ["retrieve"] * can_retrieve + ["draw", "nothing"]
    match await ask.word(c, c.seat, c.message("treat"), treats):
        case "retrieve":
            await ships.retrieve(c, c.seat, c.number("ships"))
        case "draw":
            await decks.draw(c, c.seat, c.number("cards"))


fido.super_on_request(worth=lambda c, _: worths(c)[-1])


@fido.wild(
    BeforeCards,
    when=lambda c, _: top_discard(c),
    worth=lambda c, _: 0.8 if hints.card_worth(c, top_discard(c)[0]) < hints.ORDINARY_CARD else -1,
)
async def foist(c: Context, _: BeforeCards) -> None:
    for card in top_discard(c):
        hands.pick_up(c, c.opponent, card)
    await decks.draw(c, c.seat, c.number("wild_cards"))
