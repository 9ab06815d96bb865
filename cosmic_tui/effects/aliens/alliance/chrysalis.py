from functools import partial

from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands, powers, unused_flares
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.advice import defaults
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier, Use
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, eyes
from cosmic_tui.engine.public.settings import FOUR_PLANETS
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, is_working, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.windows import AlliancesFormed, EncounterEnded, EncounterStarts

chrysalis = Alien("chrysalis")
cocoon = chrysalis.counter()
guise = chrysalis.mark("guise", str)  # the alien that the wild flare gave


@chrysalis.clause(SettingUp)
async def spin_cocoon(c: Context, _: SettingUp) -> None:
    short = FOUR_PLANETS in c.world.state.settings.variants
    cocoon.set(c.power, c.number("four_planet_tokens" if short else "tokens"))


def alien_of(c: Context, flare: int) -> str:
    return present(c.world.entry(flare).alien)


@chrysalis.power(EncounterStarts, harm=TRIFLING)
async def ripen(c: Context, _: EncounterStarts) -> None:
    if left := cocoon.of(c.power):
        shed = c.number("super_tokens") if left > 1 and await play_super(c) else 1
        cocoon.set(c.power, max(0, left - shed))
        c.say("ripens", who=c.seat, n=cocoon.of(c.power))
    if not cocoon.of(c.power):
        await emerge(c)


chrysalis.super_on_request(worth=1.0)


async def emerge(c: Context) -> None:
    seen = unused_flares.top(c, c.number("flares"))
    c.world.learn(seen, eyes(c.seat))
    forms = {alien_of(c, flare): flare for flare in seen if powers.can_enter(c, flare)}
    if not forms:
        unused_flares.take(c, seen, piles.BOX, eyes(c.seat))
        c.say("no-form", who=c.seat)
        return
    aliens = sorted(forms)
    options = [ask.card_option(alien) for alien in aliens]
    usual = partial(defaults.simplest_alien, c, aliens)
    alien = (await ask.option(c, c.seat, c.message("which"), options, usual, secret=True)).id
    unused_flares.take(c, seen, piles.BOX, eyes(c.seat))
    c.world.learn([forms[alien]], EVERYONE)
    if c.world.state.settings.flares:
        hands.pick_up(c, c.seat, forms[alien])
    await powers.gain_power(c, c.seat, alien, c.power.granted_by)
    powers.discard_power(c, c.power)
    await settle_colonies(c)


def draw_guise(c: Context) -> str | None:
    while drawn := unused_flares.top(c, 1):
        unused_flares.take(c, drawn, piles.OUT, EVERYONE)
        c.say("draws", who=c.seat, card=alien_of(c, drawn[0]))
        if powers.can_enter(c, drawn[0]):
            return alien_of(c, drawn[0])
    return None


def helps_now(c: Context, alien: str) -> bool:
    """By its timing bar, that power acts for this player while the cards decide."""
    bar = present(c.world.rules.cards[alien].power)
    return c.has_role(bar.role) and not {"planning", "reveal"}.isdisjoint(bar.phases)


def has_help(c: Context) -> bool:
    own = powers.powers_of(c, c.seat)
    return any(is_working(c.world, power) and helps_now(c, power.alien) for power in own)


@chrysalis.wild(
    AlliancesFormed,
    when=lambda c, _: unused_flares.top(c, 1),
    worth=lambda c, _: 0.5 if c.is_main and not has_help(c) else -0.2,
)
async def transform(c: Context, formed: AlliancesFormed) -> None:
    alien = draw_guise(c)
    if alien is None or not await ask.yes_no(
        c, c.seat, c.message("become", card=alien), partial(helps_now, c, alien)
    ):
        return
    for power in powers.powers_of(c, c.seat):
        own = Use(c.world.rules.bare_use(power.alien), c.seat, formed, None, power)
        if not power.hidden and powers.can_zap(c, own):
            powers.zap(c, own)
    c.leave(guise, alien)
    await powers.gain_power(c, c.seat, alien, chrysalis.id)


@chrysalis.lingering(EncounterEnded, guise, tier=Tier.FIRST)
async def change_back(c: Context, _: EncounterEnded) -> None:
    if power := c.world.power_of.get(c.read(guise)):
        powers.discard_power(c, power)
