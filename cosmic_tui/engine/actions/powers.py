"""Powers that are zapped, lent, swapped, drawn or given up, and wins that they claim."""

from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.actions.hands import discard_unowned
from cosmic_tui.engine.book.abilities import Use
from cosmic_tui.engine.model import chance, piles
from cosmic_tui.engine.model.state import EVERYONE, Power, eyes
from cosmic_tui.engine.public.terms import WARP, Seat
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.queries import Zappable
from cosmic_tui.engine.world import World


def powers_of(c: Context, seat: Seat) -> list[Power]:
    return [power for power in c.world.state.powers if power.holder == seat]


def holder_of(c: Context, alien: str) -> Seat | None:
    """Who is known to have that power, working or not."""
    power = c.world.power_of.get(alien)
    return None if power is None or power.hidden else power.holder


def is_fixed(c: Context, power: Power) -> bool:
    return power.alien in c.world.rules.fixed_powers


def can_part(c: Context, *seats: Seat) -> bool:
    """None of those players is known to have a power that stays with their colour."""
    held = (power for seat in seats for power in powers_of(c, seat))
    return not any(is_fixed(c, power) and not power.hidden for power in held)


def can_zap(c: Context, use: Use) -> bool:
    return use.power is not None and query(c.world, Zappable(use, c.agent)).so


def belongings(world: World, alien: str) -> list[int]:
    """The cards and tokens on its sheet and beside planets."""
    beside = (piles.beside(planet, alien) for planet in world.state.planets)
    names = [*world.rules.sheet_piles[alien], *beside]
    return [card for name in names for card in world.state.piles.get(name, ())]


def cancel(c: Context, use: Use, *, refund: bool = False) -> None:
    """Stop an announced use. Its card is discarded; with `refund` it goes back, and is no play."""
    use.cancelled = True
    c.world.log("log.cancelled", who=use.seat, card=use.ability.card)
    if use.card is None:
        return
    use.goes_to = use.origin if refund else piles.discards(c.world.state.backs[use.card])
    if refund and use.ability.origin != "hand":
        c.encounter.flares.remove(use.seat)


def zap(c: Context, use: Use) -> None:
    """Stop a power or its super flare, and turn the sheet off for the encounter."""
    power = present(use.power)
    use.cancelled = use.zapped = True
    if power.alien not in c.encounter.zapped:
        c.encounter.zapped.append(power.alien)
    c.world.log("log.zapped", who=use.seat, card=power.alien)
    if use.card is not None:
        use.goes_to = use.origin
        c.encounter.flares.remove(use.seat)
        c.encounter.barred.remove(use.card)


def claim_win(c: Context, seat: Seat) -> None:
    """It takes effect at the next check, and is shared with any win found then."""
    c.world.state.claimed_wins[seat] = present(c.source)


def hand_over(c: Context, power: Power, seat: Seat | None) -> None:
    power.holder = seat
    c.world.colonies_changed = True
    if seat is not None:
        c.world.learn(belongings(c.world, power.alien), eyes(seat))
        if not power.hidden:
            c.world.log("log.has-power", who=seat, card=power.alien)


def _any_stays(c: Context, moving: list[Power]) -> bool:
    """A fixed power that is face down has to be shown for it."""
    staying = [power for power in moving if is_fixed(c, power)]
    for power in staying:
        c.world.log("log.keeps-power", who=present(power.holder), card=power.alien)
    return bool(staying)


async def lend_powers(c: Context, loans: list[tuple[Power, Seat | None]]) -> None:
    """Until the encounter ends. A power lent to None is set aside. One fixed power stops all."""
    if _any_stays(c, [power for power, _ in loans]):
        return
    for power, seat in loans:
        if power.returns_to is None:
            power.returns_to = power.holder
        hand_over(c, power, seat)
    await settle_colonies(c)


async def end_loans(c: Context) -> None:
    for power in c.world.state.powers:
        if power.returns_to is not None:
            owner, power.returns_to = power.returns_to, None
            if owner != power.holder:
                hand_over(c, power, owner)
    await settle_colonies(c)


def _owed(held: list[Power]) -> Seat | None:
    """To whom a player's powers go back, where they have none of their own."""
    lenders = [power.returns_to for power in held]
    return None if None in lenders else next(iter(lenders), None)


async def swap_powers(c: Context, first: Seat, second: Seat) -> None:
    """For good. Whoever had borrowed theirs gives back what they hold when the loan ends."""
    held = {first: powers_of(c, first), second: powers_of(c, second)}
    if _any_stays(c, held[first] + held[second]):
        return
    owed = {seat: _owed(own) for seat, own in held.items()}
    for giver, taker in ((first, second), (second, first)):
        for power in held[giver]:
            if power.returns_to == owed[giver]:
                power.returns_to = owed[taker]
            elif power.returns_to == taker:
                # Borrowed on top of the giver's own, it is the taker's side of the swap.
                power.returns_to = giver
            hand_over(c, power, taker)
    await settle_colonies(c)


def can_enter(c: Context, flare: int) -> bool:
    """Its alien has no Game Setup text, is not in the game, and may meet those that are."""
    world = c.world
    alien = world.rules.cards[present(world.entry(flare).alien)]
    return alien.setup is None and world.power_of.keys().isdisjoint((alien.id, *alien.not_with))


async def draw_power(c: Context, seat: Seat, granted_by: str | None = None) -> Power | None:
    """A random unused alien that can enter the game."""
    world = c.world
    unused = [card for card in world.pile(piles.UNUSED_FLARES) if can_enter(c, card)]
    if not unused:
        return None
    [flare] = chance.sample(world.state, unused, 1)
    world.put(flare, piles.BOX, EVERYONE)
    return await gain_power(c, seat, present(world.entry(flare).alien), granted_by)


async def gain_power(c: Context, seat: Seat, alien: str, granted_by: str | None = None) -> Power:
    """That alien's sheet, beside any that the player has. Its flare is the caller's to move."""
    owed = _owed(powers_of(c, seat))
    power = Power(alien, None, owed, granted_by=granted_by)
    c.world.state.powers.append(power)
    c.world.index_cards()
    hand_over(c, power, seat)
    await settle_colonies(c)
    return power


def discard_power(c: Context, power: Power) -> None:
    """Its cards are discarded and its tokens boxed, and ships on it go to the warp.

    A drawn alien can be drawn again.
    """
    world = c.world
    aboard = piles.aboard(power.alien)
    for seat in world.seats:
        world.shift(seat, aboard, WARP, world.count(seat, aboard))
    for card in belongings(world, power.alien):
        if world.state.backs[card] == piles.TOKEN:
            world.put(card, piles.BOX, None)
        else:
            discard_unowned(c, card)
    for card in world.pile(piles.BOX):
        if world.state.known[card] == EVERYONE and world.entry(card).alien == power.alien:
            world.put(card, piles.UNUSED_FLARES, None)
    if not power.hidden and power.holder is not None:
        world.log("log.gives-up-power", who=power.holder, card=power.alien)
    world.state.powers = [each for each in world.state.powers if each is not power]
    power.holder = None
    world.index_cards()
