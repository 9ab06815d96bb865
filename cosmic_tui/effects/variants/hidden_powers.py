"""Turning up is offered at every safe point, and wherever else the power would have acted."""

from cosmic_tui.engine import ask
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.book.abilities import Moment, Query, Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Power
from cosmic_tui.engine.public.settings import HIDDEN_POWERS
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context, is_lost
from cosmic_tui.engine.timing.moments import BuildingDecks
from cosmic_tui.engine.timing.offers import aimed, allows, worth_of
from cosmic_tui.engine.timing.queries import LowWins, NewHandGifts

hidden_powers = Effects(HIDDEN_POWERS)
masked = hidden_powers.flag("masked", lasts="game")


@hidden_powers.rule(BuildingDecks, tier=Tier.LAST)
async def turn_down(c: Context, _: BuildingDecks) -> None:
    for power in c.world.state.powers:
        power.hidden = c.world.rules.cards[power.alien].setup is None
    # The offers hang on marks, so that they cost nothing once every alien is known.
    for seat in c.world.seats:
        c.leave(masked, seat=seat)


def face_down(c: Context) -> list[Power]:
    return [power for power in c.world.state.powers if power.hidden and power.holder == c.seat]


def missed_uses(c: Context, power: Power, moment: Moment) -> list[Context]:
    """What the alien and its super flare could do in this tier of the moment, were it face up."""
    world = c.world
    if world.state.phase is Phase.SETUP:
        return []
    uses = []
    for ability in world.listeners[type(moment)].get(c.ability.tier, ()):
        if ability.owner != power.alien or (is_lost(world, power) and not ability.while_lost):
            continue
        cards: list[int | None] = [None] if ability.origin == "power" else []
        if ability.origin == "super":
            held = piles.hand(c.seat)
            cards = [card for card in world.handles[ability.card] if world.where[card] == held]
        for card in cards:
            user = Context(world, c.seat, ability, card, power)
            if allows(user, ability, moment):
                uses += aimed(user, ability, moment)
    return uses


def about_to_miss(c: Context, moment: Moment) -> list[Power]:
    return [
        power
        for power in face_down(c)
        if any(not use.ability.anytime for use in missed_uses(c, power, moment))
    ]


def worth_of_power(c: Context, power: Power, moment: Moment) -> float:
    uses = missed_uses(c, power, moment)
    worths = [1.0 if use.ability.mandatory else worth_of(use, moment) for use in uses]
    return max(worths, default=0.5 if c.is_main and works_unasked(c, power.alien) else 0.0)


def worth(c: Context, moment: Moment) -> float:
    return max(worth_of_power(c, power, moment) for power in face_down(c))


def works_unasked(c: Context, alien: str) -> bool:
    """Some of the sheet changes a value, and so has no moment at which it could be missed."""
    return any(
        each.card == alien
        and each.origin == "power"
        and issubclass(each.event, Query)
        and not issubclass(each.event, (LowWins, NewHandGifts))
        for each in c.world.rules.abilities
    )


async def which(c: Context, moment: Moment) -> Power:
    powers = {power.alien: power for power in face_down(c)}
    if len(powers) == 1:
        return face_down(c)[0]
    options = [ask.card_option(alien) for alien in powers]

    def usual() -> str:
        return max(powers, key=lambda alien: worth_of_power(c, powers[alien], moment))

    return powers[(await ask.option(c, c.seat, c.message("which"), options, usual, secret=True)).id]


async def turn_up(c: Context, moment: Moment) -> None:
    world, power = c.world, await which(c, moment)
    power.hidden = False
    world.state.exposures += 1
    c.say("turns-up", who=c.seat, card=power.alien)
    if not any(each.hidden for each in world.state.powers):
        for mark in c.marks(masked):
            c.remove_mark(mark)
    world.colonies_changed = True
    await settle_colonies(c)


for tier in Tier:
    hidden_powers.lingering(
        Moment,
        masked,
        tier=tier,
        mandatory=False,
        secret=True,
        label="turn-up",
        repeat=True,
        when=about_to_miss,
        worth=worth,
    )(turn_up)

hidden_powers.lingering(
    Window,
    masked,
    mandatory=False,
    secret=True,
    label="turn-up",
    repeat=True,
    when=lambda c, _: face_down(c),
    worth=worth,
)(turn_up)
