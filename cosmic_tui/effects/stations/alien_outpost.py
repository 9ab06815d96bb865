from cosmic_tui.effects.stations.fixtures import Received, Station, works
from cosmic_tui.engine.actions import powers
from cosmic_tui.engine.book.abilities import Moment, Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, Power
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import ColonyLost, Landed, PlanetLeft
from cosmic_tui.engine.timing.queries import Ambitions
from cosmic_tui.engine.timing.windows import PhaseEnds

alien_outpost = Station("alien-outpost")
# Whether its alien is in use. It outlasts the station, so as to send the alien after it.
serving = alien_outpost.mark("serving", bool, "game")


def guest(c: Context) -> Power | None:
    return next((each for each in c.world.state.powers if each.granted_by == c.source), None)


def can_be_a_guest(c: Context, flare: int) -> bool:
    alien = c.world.entry(flare).alien
    wins_otherwise = (
        each.owner == alien for each in c.world.rules.abilities if each.event is Ambitions
    )
    return powers.can_enter(c, flare) and not any(wins_otherwise)


def dismiss_guest(c: Context) -> None:
    if power := guest(c):
        powers.discard_power(c, power)
    for mark in c.marks(serving):
        c.remove_mark(mark)


@alien_outpost.lingering(Received, alien_outpost.kept, when=lambda c, m: m.station is c.mark)
async def draw_alien(c: Context, _: Received) -> None:
    dismiss_guest(c)
    deck = c.world.pile(piles.UNUSED_FLARES)[::-1]
    flare = next((each for each in deck if can_be_a_guest(c, each)), None)
    if flare is not None:
        alien = present(c.world.entry(flare).alien)
        c.world.put(flare, piles.OUT, EVERYONE)
        c.mark.label = c.message("label", card=alien)
        c.leave(serving, works(c, c.mark))
        power = await powers.gain_power(c, c.seat, alien, granted_by=alien_outpost.id)
        if not works(c, c.mark):
            set_aside(c, power)


def set_aside(c: Context, power: Power) -> None:
    c.say("dark", card=power.alien)
    powers.hand_over(c, power, None)


def is_out_of_step(c: Context, _: Moment) -> bool:
    fixed = c.marks(alien_outpost.kept)
    now = [(station.seat, works(c, station)) for station in fixed]
    return guest(c) is not None and now != [(c.seat, c.read(serving))]


async def follow_station(c: Context, _: Moment) -> None:
    """The sheet is set aside while the station is face down, and goes if the station does."""
    power, fixed = present(guest(c)), c.marks(alien_outpost.kept)
    if not fixed:
        dismiss_guest(c)
        return
    c.mark.seat, c.mark.data, power.returns_to = fixed[0].seat, works(c, fixed[0]), None
    if c.read(serving):
        powers.hand_over(c, power, fixed[0].seat)
    else:
        set_aside(c, power)


for event in (ColonyLost, Landed, PlanetLeft, PhaseEnds):
    alien_outpost.lingering(event, serving, tier=Tier.EARLY, when=is_out_of_step)(follow_station)
