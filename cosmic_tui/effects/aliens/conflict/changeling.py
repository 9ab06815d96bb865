from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands, powers
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import opposes
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.windows import BeforeCards, DefenseNamed

changeling = Alien("changeling")


def envy(c: Context, seat: Seat) -> float:
    """A power is judged by how well its holder is doing with it."""
    if not powers.powers_of(c, seat) or not powers.can_part(c, seat):
        return -3.0
    return hints.threat(c, seat) - hints.threat(c, c.seat) - 0.5


# LATE: the defense is not determined while another player may still take its place.
@changeling.power(DefenseNamed, once=True, tier=Tier.LATE)
async def change_form(c: Context, _: DefenseNamed) -> None:
    if await play_super(c):
        partner = await ask.player(c, c.seat, c.message("whom"), c.others, lambda s: envy(c, s))
        await powers.swap_powers(c, c.seat, partner)
        return
    prompt = c.message("draw-or-swap", who=c.opponent)

    def usual() -> str:
        return "swap" if envy(c, c.opponent) > 0 else "draw"

    ways = ("draw", "swap") if powers.can_part(c, c.seat, c.opponent) else ("draw",)
    if await ask.word(c, c.seat, prompt, ways, usual) == "swap":
        await powers.swap_powers(c, c.seat, c.opponent)
    else:
        await decks.draw(c, c.seat, c.number("cards"))


def super_worth(c: Context, _: SuperChance) -> float:
    envied = max(c.others, key=lambda seat: envy(c, seat))
    return -0.5 if envied == c.opponent else envy(c, envied)


changeling.super_on_request(worth=super_worth)


def wild_worth(c: Context, window: Window) -> float:
    return 0.7 if isinstance(window, BeforeCards) and opposes(c, c.others[0]) else -0.2


@changeling.wild(Window, once=True, when=lambda c, _: hands.hand(c, c.others[0]), worth=wild_worth)
async def trade_with_neighbour(c: Context, _: Window) -> None:
    neighbour = c.others[0]
    await hands.take(c, c.seat, neighbour, 1)
    c.use.goes_to = piles.hand(neighbour)
