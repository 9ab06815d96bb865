from collections.abc import Sequence

from cosmic_tui.effects.shared.cards import still_discarded
from cosmic_tui.effects.shared.fleets import open_abroad
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import hands, powers, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME, TRIFLING, leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.public.terms import DEFENSE, SIDES, Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import BuildingDecks, Discarded, Spending, Used
from cosmic_tui.engine.timing.windows import Resolved

reactor = Alien("reactor")
CORE = reactor.pile()


def matching(c: Context, cards: Sequence[int], *seats: Seat) -> list[int]:
    """The flares among them of powers that those players are known to have."""
    aliens = ((card, c.world.entry(card).alien) for card in cards)
    return [card for card, alien in aliens if alien and powers.holder_of(c, alien) in seats]


def stored(c: Context, seat: Seat) -> list[int]:
    return matching(c, c.world.pile(CORE), seat)


def store(c: Context, flares: Sequence[int]) -> None:
    for flare in flares:
        c.world.put(flare, CORE, EVERYONE)
    if flares:
        c.say("stores", who=c.seat, cards=sorted(c.world.ids(flares)))


def hand_out(c: Context, flares: Sequence[int], seat: Seat) -> None:
    for flare in flares:
        hands.pick_up(c, seat, flare)


# Last, so that aliens that are to lie face down already do.
@reactor.clause(BuildingDecks, tier=Tier.LAST)
async def gather(c: Context, _: BuildingDecks) -> None:
    store(c, matching(c, c.world.pile(piles.deck()), *c.others))


def victors_flares(c: Context, _: Resolved) -> list[int]:
    winner = combat.winner(c)
    backed = winner is not None and c.seat in c.encounter.allies[c.as_seat(winner).side]
    return stored(c, present(winner)) if backed else []


@reactor.power(Resolved, when=victors_flares, harm=TRIFLING)
async def irradiate(c: Context, resolved: Resolved) -> None:
    hand_out(c, victors_flares(c, resolved), present(combat.winner(c)))


def spoils(c: Context, _: Resolved) -> dict[str, list[int]]:
    """What a Reactor that nobody invited may move, by the word for it."""
    losers = [
        present(c.leader(side))
        for side in SIDES
        if c.encounter.outcome in (other(side), "both-lose")
    ]
    if c.is_main or not losers or any(c.seat in guests for guests in c.encounter.invited.values()):
        return {}
    ways = {
        "take": matching(c, c.world.pile(CORE), *losers),
        "own": stored(c, c.seat),
        "drop": matching(c, c.hand, *losers),
    }
    return {way: flares for way, flares in ways.items() if flares}


def spoils_worth(c: Context, _: Resolved) -> float:
    """Its super flare needs it to be rid of all the others."""
    has_own = bool(matching(c, c.hand, c.seat))
    return {"own": 2.0, "take": 1.0, "drop": 1.5 if has_own else -0.5}[str(c.aim)]


@reactor.clause(
    Resolved,
    mandatory=False,
    secret=True,
    label="snubbed",
    aims=lambda c, m: list(spoils(c, m)),
    worth=spoils_worth,
)
async def fall_out(c: Context, resolved: Resolved) -> None:
    flares = spoils(c, resolved)[str(c.aim)]
    if c.aim == "drop":
        await hands.discard(c, c.seat, flares)
    else:
        hand_out(c, flares, c.seat)


def leavings(c: Context, discarded: Discarded) -> list[int]:
    there = still_discarded(c, discarded.cards)
    return matching(c, there, *c.world.seats) if discarded.seat != c.seat else []


@reactor.power(Discarded, when=leavings, harm=TRIFLING)
async def reclaim(c: Context, discarded: Discarded) -> None:
    store(c, leavings(c, discarded))


def forfeits(c: Context, ended: Used | Spending) -> list[int]:
    """A super flare that is cancelled and discarded was played too."""
    use = ended.use
    if use is None or use.ability.origin != "super":
        return []
    was_played = not use.cancelled if isinstance(ended, Used) else piles.is_discards(ended.goes_to)
    if not was_played or powers.holder_of(c, reactor.id) in (None, use.seat):
        return []
    return [card for card in hands.hand(c, use.seat) if c.world.entry(card).alien == reactor.id]


async def be_drawn_home(c: Context, ended: Used | Spending) -> None:
    holder = present(powers.holder_of(c, reactor.id))
    for flare in forfeits(c, ended):
        c.world.put(flare, piles.hand(holder), EVERYONE)
        c.world.log("log.receives", who=holder, card=c.world.state.faces[flare])


reactor.rule(Used, when=forfeits)(be_drawn_home)
reactor.rule(Spending, tier=Tier.FIRST, when=forfeits)(be_drawn_home)


@reactor.wild(
    Resolved,
    then="give-to-alien",
    when=lambda c, _: (
        c.encounter.outcome == DEFENSE and open_abroad(c) and ships.on_colonies(c, c.seat)
    ),
    worth=lambda c, _: 3.0 if hints.near_win(c, c.seat) else 2.0,
    harm=leads_to_a_colony,
)
async def counterstrike(c: Context, _: Resolved) -> None:
    await ships.found_colony(c, c.seat, open_abroad(c))


def is_critical(c: Context, _: Resolved) -> bool:
    return c.won and hands.of_kind(c, c.hand + c.world.pile(CORE), "flare") == [c.card]


@reactor.super(Resolved, tier=Tier.LATE, when=is_critical, worth=3.0, harm=ENDS_THE_GAME)
async def go_critical(c: Context, _: Resolved) -> None:
    powers.claim_win(c, c.seat)
