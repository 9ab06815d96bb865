from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import decks, plays
from cosmic_tui.engine.advice.prospects import new_hand_cost, new_hand_gain
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import OFFENSE, Phase
from cosmic_tui.engine.timing.authoring import Alien, Effects
from cosmic_tui.engine.timing.context import Context, is_working, present
from cosmic_tui.engine.timing.moments import BuildingDecks, Sending
from cosmic_tui.engine.timing.windows import BeforeCards, DefenseNamed, DestinyDrawn

invader = Alien("invader")
invasion = Effects("invasion")


@invader.rule(BuildingDecks)
async def shuffle_in_invasions(c: Context, _: BuildingDecks) -> None:
    decks.build_deck(c.world, piles.DESTINY, {invasion.id: c.number("invasion_cards")})


def is_invasion(c: Context) -> bool:
    return c.encounter.destiny == invasion.id


@invasion.rule(DestinyDrawn, tier=Tier.FIRST, when=lambda c, _: is_invasion(c))
async def invade(c: Context, drawn: DestinyDrawn) -> None:
    power = c.world.power_of.get(invader.id)
    if power is None or power.holder in (None, c.partner) or not is_working(c.world, power):
        drawn.redraw = True
        c.say(f"{invader.id}.called-off")
    elif power.holder == c.offense:
        drawn.as_wild = True
    else:
        c.say(f"{invader.id}.invades", who=present(power.holder), target=c.offense)
        extra = plays.queue_encounter(c, present(power.holder), c.offense, Phase.DESTINY)
        extra.destiny, extra.hazards_due = invasion.id, c.encounter.hazards_due
        plays.postpone_encounter(c)


def new_hand_worth(c: Context, _: Moment) -> float:
    gain = new_hand_gain(c) if combat.has_encounter_card(c, c.seat) else 2.0
    return gain - new_hand_cost(c, c.seat)


def shows_own_colour(c: Context, drawn: DestinyDrawn) -> bool:
    """A special card counts as the colour of the player whom it names."""
    return drawn.named == c.seat


async def rearm(c: Context, _: Moment) -> None:
    await decks.new_hand(c, c.seat, needed=False)


# Whoever's colour is drawn is a main player for now, though the attack may yet be turned away.
invader.power(
    DestinyDrawn, role="any-player", once=True, when=shows_own_colour, worth=new_hand_worth
)(rearm)
invader.power(
    DefenseNamed,
    role="offense",
    once=True,
    tier=Tier.EARLY,
    when=lambda c, _: is_invasion(c),
    worth=new_hand_worth,
)(rearm)


def wild_worth(c: Context, window: Window) -> float:
    return new_hand_worth(c, window) if isinstance(window, BeforeCards) and c.is_main else -0.2


invader.wild(Window, then="give-to-alien", worth=wild_worth)(rearm)


@invader.super(
    Sending,
    when=lambda c, m: (
        (m.seat, m.side) == (c.seat, OFFENSE) and is_invasion(c) and c.world.in_warp(c.seat)
    ),
    worth=1.5,
)
async def launch_from_warp(_: Context, sending: Sending) -> None:
    sending.limit.from_warp = sending.limit.most
