from functools import partial

from cosmic_tui.effects.shared.fleets import allied_ships
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import alliances, hands, plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import OFFENSE, SIDES, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.windows import AlliancesFormed, Launched

mite = Alien("mite")


def excess(c: Context) -> int:
    return max(0, len(hands.hand(c, c.defense)) - c.number("hand_limit"))


def usual_answer(c: Context) -> str:
    """The defense's default: a colony is cheaper than a big hand, until Mite is far ahead."""
    cheap = excess(c) > 4 and hints.threat(c, c.seat) < 2
    return "give-way" if cheap or not hints.colony_worth(c, c.seat, c.planet) else "stand-firm"


@mite.power(Launched, when=lambda c, _: excess(c))
async def bluster(c: Context, _: Launched) -> None:
    prompt = c.message("demand", who=c.seat, at=c.planet)
    usual = partial(usual_answer, c)
    if await ask.word(c, c.defense, prompt, ("give-way", "stand-firm"), usual) == "give-way":
        c.say("gives-way", who=c.defense)
        await ships.land(c, c.planet, {c.seat: {OFFENSE: c.world.count(c.seat, OFFENSE)}})
        plays.end_encounter(c, "none", successful=True)
        return
    c.say("stands-firm", who=c.defense)
    scavenges = await play_super(c)
    cards = await hands.at_random(c, c.defense, c.defense, excess(c))
    if scavenges:
        await scavenge(c, cards)
    else:
        await hands.discard(c, c.defense, cards)


async def scavenge(c: Context, cards: list[int]) -> None:
    hands.show(c, c.defense, cards, c.seat)
    kept = await ask.cards(c, c.seat, c.message("keep"), cards, 0, len(cards), hints.best(c))
    await hands.seize(c, c.seat, c.defense, kept)
    unwanted = [card for card in cards if card not in kept]
    await hands.discard(c, c.seat, hands.still_in(c, unwanted, piles.hand(c.defense)))


mite.super_on_request(worth=1.5)


@mite.wild(
    AlliancesFormed,
    when=lambda c, _: allied_ships(c, other(c.side)) > allied_ships(c, c.side),
    worth=1.0,
)
async def send_allies_home(c: Context, _: AlliancesFormed) -> None:
    for side in SIDES:
        for seat in list(c.encounter.allies[side]):
            await alliances.dismiss(c, seat, side)
