from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared import fleets
from cosmic_tui.effects.shared.captives import captives, release, take_captive
from cosmic_tui.effects.shared.fleets import retrievable
from cosmic_tui.effects.shared.involvement import shoot_down
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands, plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import best_odds
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.public.terms import Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import BeforeCards, BeforeInvitations, Resolved, Revealed

patriot = Alien("patriot")
patriot.berth()
CROWDED_HAND = 5


def showing_worth(c: Context, window: Window) -> float:
    """A poor card is well lost, and if it is refused a hostage is gained."""
    timely = isinstance(window, BeforeInvitations) and c.is_main and c.target == c.opponent
    poor = any(hints.worst(c)(card) > 0 for card in c.hand)
    return 0.6 if timely and poor and len(c.hand) >= CROWDED_HAND else -0.2


@patriot.power(
    Window,
    label="pledge",
    once=True,
    when=lambda c, _: c.hand,
    aims=lambda c, _: c.others,
    worth=showing_worth,
    harm=TRIFLING,
)
async def show_loyalty(c: Context, _: Window) -> None:
    host = c.target
    for card in await ask.cards(
        c, c.seat, c.message("which", who=host), c.hand, 1, 1, hints.worst(c)
    ):
        hands.show(c, c.seat, [card], host)
        prompt = c.message("offer", who=c.seat, card=c.world.state.faces[card])
        if await ask.yes_no(c, host, prompt, partial(is_welcome, c, host, card), secret=True):
            hands.give(c, c.seat, host, [card])
        else:
            c.say("declines", who=host)
            among = ships.on_colonies(c, host)
            picked = await ask.ships(c, host, message("ask.surrender", who=c.seat), among, 1, 1)
            await take_captive(c, host, picked)


def is_welcome(c: Context, host: Seat, card: int) -> bool:
    """A poor encounter card puts off a new hand."""
    return hints.worst(c)(card) < 2 or not fleets.can_spare(c.as_seat(host))


def parley_worth(c: Context, _: BeforeCards) -> float:
    if hints.near_win(c, c.opponent):
        return 1.0 if c.is_defense and best_odds(c) < 0.5 else -1.0
    return 1.2 if c.is_defense else 1.4 - 2 * best_odds(c)


@patriot.power(
    BeforeCards,
    role="main-player",
    label="parley",
    when=lambda c, _: c.opponent in captives(c),
    worth=parley_worth,
)
async def parley(c: Context, _: BeforeCards) -> None:
    await release(c, c.opponent, captives(c).get(c.opponent, 0))
    c.say("talks", who=c.seat, target=c.opponent)
    plays.end_encounter(c, "talks")


@patriot.wild(Resolved, when=lambda c, _: c.won, worth=1.0)
async def claim_a_medal(c: Context, _: Resolved) -> None:
    ways = ["option.retrieve"] * bool(retrievable(c, c.seat)) + ["option.draw-cosmic"]

    def usual() -> str:
        return ways[0] if fleets.saving_worth(c, 1.0) > 0 else ways[-1]

    if await ask.word(c, c.seat, c.message("medal"), ways, usual) == "option.retrieve":
        await ships.retrieve(c, c.seat, 1)
    else:
        await decks.draw(c, c.seat, 1)


def targets(c: Context) -> dict[Seat, int]:
    side = other(c.side)
    return {seat: c.ships_in(seat, side) for seat in c.encounter.allies[side]}


def shots(c: Context) -> int:
    return min(c.own_ships, sum(targets(c).values()))


@patriot.super(
    Revealed,
    when=lambda c, _: shots(c),
    worth=lambda c, _: 0.4 + hints.swing(c, c.side, -shots(c), other(c.side)),
)
async def open_fire(c: Context, _: Revealed) -> None:
    count, among = shots(c), targets(c)
    leaders_first = partial(sorted, among, key=lambda seat: -hints.threat(c, seat))
    hits = await ask.among_players(
        c, c.seat, c.message("fire", n=count), among, count, count, leaders_first
    )
    async with at_once(c):
        for seat, share in hits.items():
            await shoot_down(c, seat, other(c.side), share)
