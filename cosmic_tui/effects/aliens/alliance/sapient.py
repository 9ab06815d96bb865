from cosmic_tui.effects.shared.players import allied_sides
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.advice.stopping import adds_to_total
from cosmic_tui.engine.public.settings import FOUR_PLANETS
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.windows import Resolved, Revealed

sapient = Alien("sapient")
wisdom = sapient.counter()


@sapient.clause(SettingUp)
async def start_untaught(c: Context, _: SettingUp) -> None:
    wisdom.set(c.power, 0)


@sapient.clause(Resolved, role="ally", when=lambda c, _: c.won or c.lost)
async def learn(c: Context, _: Resolved) -> None:
    gained = sum(
        c.number("tokens_on_win") if side == c.encounter.outcome else c.ships_in(c.seat, side)
        for side in allied_sides(c)
    )
    if FOUR_PLANETS in c.world.state.settings.variants:
        gained += c.number("four_planet_extra")
    if gained and await play_super(c):
        gained *= c.number("super_factor")
    wisdom.set(c.power, wisdom.of(c.power) + gained)
    c.say("learns", who=c.seat, n=gained, total=wisdom.of(c.power))


sapient.super_on_request(worth=1.0)


def tokens(c: Context) -> int:
    return wisdom.of(c.power)


@sapient.power(
    Revealed, when=lambda c, _: tokens(c) and combat.both_attack(c), harm=adds_to_total(tokens)
)
async def advise(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, allied_sides(c)[0], tokens(c))


@sapient.wild(
    Revealed,
    when=lambda c, _: c.world.homes[c.seat],
    worth=lambda c, _: boost_worth(c, c.world.homes[c.seat]),
)
async def draw_on_home(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, allied_sides(c)[0], c.world.homes[c.seat])
