from cosmic_tui.catalog.catalog import flare_id
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import plays, ships
from cosmic_tui.engine.advice.prospects import needs_outright_win
from cosmic_tui.engine.advice.stopping import turns_the_encounter
from cosmic_tui.engine.model.state import AutomaticWin
from cosmic_tui.engine.public.terms import Place, Seat, Ships
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import Aimed, DestinyDrawn, Revealed

poison = Alien("poison")
venom = poison.mark("venom", int)  # how far apart the cards may be


def intruders(c: Context) -> list[tuple[Seat, Place]]:
    homes = c.world.system(c.seat)
    colonies = ((seat, at) for seat in c.others for at in homes if c.world.count(seat, at))
    return [(seat, at) for seat, at in colonies if c.world.is_foreign(seat, at)]


@poison.power(
    DestinyDrawn,
    mandatory=True,
    when=lambda c, m: (m.as_warning or c.world.entry(m.card).warning) and intruders(c),
    harm=lambda c, use: (
        sum(c.world.count(c.seat, at) == 1 for at in c.world.system(use.seat)) * 2 - 0.5
    ),
)
async def seep(c: Context, _: DestinyDrawn) -> None:
    losses: dict[Seat, Ships] = {}
    for seat, planet in intruders(c):
        losses.setdefault(seat, {})[planet] = c.number("ships")
    async with at_once(c):
        for seat, own in losses.items():
            await ships.lose(c, seat, own)


def are_within(c: Context, reach: int) -> bool:
    gap = abs(combat.own_face(c).value - combat.opposing_face(c).value)
    return combat.both_attack(c) and gap <= reach


def reach_of(c: Context) -> int:
    return c.number("super_reach" if c.ability.origin == "super" else "reach")


def worth(c: Context, _: Revealed) -> float:
    """A lead can still be overturned, and the offer comes again when it is."""
    return 2.5 if needs_outright_win(c) else 0.0


@poison.power(
    Revealed,
    role="main-player",
    mandatory=False,
    when=lambda c, _: are_within(c, c.number("reach")),
    worth=worth,
    harm=turns_the_encounter,
)
@poison.super(
    Revealed,
    when=lambda c, _: are_within(c, reach_of(c)) and not are_within(c, c.number("reach")),
    worth=worth,
    harm=turns_the_encounter,
)
async def envenom(c: Context, _: Revealed) -> None:
    plays.win_automatically(c, c.side)
    for earlier in c.marks(venom):
        c.remove_mark(earlier)
    c.leave(venom, reach_of(c))


def own_wins(c: Context) -> list[AutomaticWin]:
    sources = poison.id, flare_id(poison.id)
    return [win for win in c.encounter.automatic_wins if win.source in sources]


@poison.lingering(
    Revealed,
    venom,
    repeat=True,
    when=lambda c, _: c.is_main and bool(own_wins(c)) != are_within(c, c.read(venom)),
)
async def follow_the_cards(c: Context, _: Revealed) -> None:
    if own := own_wins(c):
        c.encounter.automatic_wins = [win for win in c.encounter.automatic_wins if win not in own]
        c.say("lapses", who=c.seat)
    else:
        plays.win_automatically(c, c.side)


@poison.wild(
    Aimed,
    aims=lambda c, _: [seat for seat in c.world.occupants(c.planet) if seat != c.seat],
    worth=lambda c, _: 0.5 + (c.target == c.defense) / 4 + (c.world.count(c.target, c.planet) == 1),
)
async def taint(c: Context, _: Aimed) -> None:
    await ships.lose(c, c.target, {c.planet: c.number("wild_ships")}, chooser=c.seat)
