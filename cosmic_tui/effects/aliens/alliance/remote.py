from cosmic_tui.effects.shared import fleets
from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.actions.sorting import which_ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import REMOVED, Seat, Ships, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.pauses import Picks
from cosmic_tui.engine.timing.queries import Colonising, ShipLimit, Tokens
from cosmic_tui.engine.timing.windows import AlliancesFormed, Answering, Invited, Resolving

remote = Alien("remote")
controlled = remote.side_mark("controlled")
SHEET = remote.berth()


def prey(c: Context, _: Resolving) -> dict[Seat, Ships]:
    if c.encounter.outcome != c.side:
        return {}
    side = other(c.side)
    one_each = {seat: ships.movable(c, seat, {c.post(seat, side): 1}) for seat in c.members(side)}
    return {seat: ship for seat, ship in one_each.items() if ship and seat != c.seat}


async def carry_off(c: Context, seat: Seat, ship: Ships) -> None:
    """It leaves the game on its way to the sheet, and so can be healed. A token just perishes."""
    world, [place] = c.world, ship
    tokens = query(world, Tokens()).kinds
    real = [
        each for each in world.moored[seat][place] if world.state.ships[each].kind not in tokens
    ]
    if not real:
        await ships.remove(c, seat, ship)
        return
    special = await which_ships(c, seat, place, REMOVED, 1, c.seat, tokens)
    [taken, *_] = special or [each for each in real if each not in world.special_ships]
    gone_before = world.count(seat, REMOVED)
    await ships.remove_these(c, seat, [taken])
    if world.count(seat, REMOVED) > gone_before:
        world.shift(seat, REMOVED, SHEET, 1, [taken])
        c.say("wired", who=seat)


@remote.power(Resolving, when=prey, worth=1.5, harm=TRIFLING)
async def take_control(c: Context, resolving: Resolving) -> None:
    def use_of(seat: Seat) -> float:
        """One remote of each colour is enough, and a leader makes a risky ally."""
        return -10 * c.world.count(seat, SHEET) - hints.threat(c, seat)

    takes_all = len(prey(c, resolving)) > 1 and await play_super(c)
    victims = list(prey(c, resolving))
    if victims and not takes_all:
        victims = [await ask.player(c, c.seat, c.message("whose"), victims, use_of)]
    for seat in victims:
        if ship := prey(c, resolving).get(seat):
            await carry_off(c, seat, ship)


remote.super_on_request(worth=1.0)


def remotes(c: Context, _: Invited) -> dict[Seat, int]:
    counts = {seat: c.world.count(seat, SHEET) for seat in c.world.timing_order()}
    opposed = c.opponent, c.as_seat(c.opponent).partner
    return {seat: count for seat, count in counts.items() if count and seat not in opposed}


def recruits(c: Context, invited: Invited) -> list[Seat]:
    """Not those who would win the game by landing."""
    lands = c.side == query(c.world, Colonising()).side
    return [seat for seat in remotes(c, invited) if not (lands and hints.near_win(c, seat))]


@remote.power(
    Invited, label="activate", when=remotes, worth=lambda c, m: 1.2 if recruits(c, m) else -1.0
)
async def activate(c: Context, invited: Invited) -> None:
    among = remotes(c, invited)
    options = [
        ask.player_option(seat, c.world.state.players[seat].colour, count)
        for seat, count in among.items()
    ]

    def usual() -> Picks:
        return [each.id for each in options if each.seat in recruits(c, invited)] or [options[0].id]

    shares = await ask.spread(c, c.seat, c.message("which"), options, 1, sum(among.values()), usual)
    for seat, option in zip(among, options, strict=True):
        if count := shares.get(option.id):
            if seat != c.seat:
                c.leave(controlled, c.side, seat=seat)
                c.say("activates", who=c.seat, target=seat)
            await ships.lose(c, seat, {SHEET: count})


@remote.lingering(Answering, controlled, tier=Tier.LATE, when=is_mine)
async def obey(c: Context, answering: Answering) -> None:
    answering.compelled = c.read(controlled)
    answering.sides, answering.both = [answering.compelled], False


@remote.adjusts(ShipLimit, controlled, tier=Tier.LAST)
def in_full_strength(c: Context, limit: ShipLimit) -> None:
    if (limit.seat, limit.side) == (c.seat, c.read(controlled)):
        limit.least, limit.keep_colonies = min(limit.most, c.number("ships")), False


def helpers(c: Context, _: AlliancesFormed) -> list[Seat]:
    return [seat for seat in c.encounter.allies[c.side] if seat != c.seat]


@remote.wild(AlliancesFormed, when=helpers, worth=lambda c, m: 0.3 * len(helpers(c, m)))
async def call_up(c: Context, formed: AlliancesFormed) -> None:
    for seat in helpers(c, formed):
        among = await ships.free_to_leave(c, seat, fleets.on_other_colonies(c.as_seat(seat)))
        least = int(any(c.world.count(seat, planet) > 1 for planet in among))
        if picked := await ask.ships(c, seat, c.message("one-more"), among, least, 1):
            await ships.move(c, seat, picked, c.side)
            c.say("adds", who=seat)
