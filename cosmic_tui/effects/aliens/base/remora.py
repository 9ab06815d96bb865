from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.effects.shared.fleets import retrievable
from cosmic_tui.effects.shared.stopping import TRIFLING
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, ships
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import OFFENSE, WARP, Phase
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Drew, Landed, Retrieved, Used
from cosmic_tui.engine.timing.windows import Resolved

remora = Alien("remora")


def newly_warped(c: Context) -> int:
    """Ships that went to the warp in this encounter, and are still there."""
    back = sum(mark.value for mark in c.marks("back") if mark.seat == c.seat)
    return c.encounter.warped.get(c.seat, 0) - back


@remora.clause(Retrieved, when=lambda c, m: m.seat == c.seat and newly_warped(c))
async def count_the_newest_out_first(c: Context, retrieved: Retrieved) -> None:
    c.leave_mark("back", value=min(retrieved.count, newly_warped(c)))


def can_follow(c: Context, retrieved: Retrieved) -> object:
    return (
        retrieved.seat != c.seat
        and c.world.count(c.seat, WARP) > newly_warped(c)
        and c.world.colonies(c.seat)
    )


@remora.power(Retrieved, label="retrieve", when=can_follow, worth=1.0, harm=TRIFLING)
async def retrieve_too(c: Context, _: Retrieved) -> None:
    counted = len(c.marks("back"))
    older = c.world.count(c.seat, WARP) - newly_warped(c)
    await ships.retrieve(c, c.seat, min(older, c.number("ships")))
    # This ship was none of the newest.
    for mark in c.marks("back")[counted:]:
        c.remove_mark(mark)


@remora.power(
    Drew,
    label="draw",
    when=lambda c, m: m.seat != c.seat and not m.resumed and c.world.state.phase is not Phase.SETUP,
    worth=1.0,
    harm=TRIFLING,
)
async def draw_too(c: Context, _: Drew) -> None:
    await decks.draw(c, c.seat, c.number("cards"))


@remora.wild(
    Used,
    when=lambda c, m: m.use.seat != c.seat and m.use.ability.origin in ("wild", "super"),
    worth=0.8,
)
async def draw_after_a_flare(c: Context, _: Used) -> None:
    await decks.draw(c, c.seat, c.number("wild_cards"))


def founders(c: Context, landed: Landed) -> int:
    return sum(seat != c.seat for seat in landed.founders)


async def take_a_share(c: Context, landed: Landed) -> None:
    count = founders(c, landed)
    lost = min(count, retrievable(c, c.seat))
    options = [Option("card", Message("option.draw-cosmic"), limit=count)]
    if lost:
        options.append(Option("ship", Message("option.retrieve"), place=WARP, limit=lost))
    default = ["ship"] * lost + ["card"] * (count - lost)
    mix = await ask.spread(c, c.seat, c.message("share", n=count), options, count, count, default)
    await ships.retrieve(c, c.seat, mix.get("ship", 0))
    await decks.draw(c, c.seat, mix.get("card", 0))


@remora.super(Landed, when=founders, worth=1.0)
async def cling_to_settlers(c: Context, landed: Landed) -> None:
    await take_a_share(c, landed)
    if c.encounter.outcome in (OFFENSE, "deal"):
        # The colonies of one outcome are gained at once, though they land planet by planet.
        c.leave_mark("clinging")


remora.lingering(Landed, "clinging", tier=Tier.EARLY, when=founders)(take_a_share)


async def let_go(c: Context, _: Moment) -> None:
    c.remove_mark(c.mark)


remora.lingering(Resolved, "clinging", tier=Tier.FIRST)(let_go)
remora.lingering(Window, "clinging", tier=Tier.FIRST)(let_go)
