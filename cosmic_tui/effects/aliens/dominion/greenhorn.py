from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from cosmic_tui.effects.shared.fleets import can_spare
from cosmic_tui.effects.shared.values import printed_value
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import attacks_in_hand, new_hand_cost
from cosmic_tui.engine.advice.stopping import TRIFLING, stake
from cosmic_tui.engine.book.abilities import Ability, Moment, Tier, Window
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import DEFENSE, SIDES, Place, Seat
from cosmic_tui.engine.timing.authoring import Alien, playing
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import use
from cosmic_tui.engine.timing.offers import playable, worth_of
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import (
    AlliancesFormed,
    BeforeCards,
    BeforeInvitations,
    EncounterEnded,
    EncounterStarts,
    Revealed,
    Targeting,
    TurnStarts,
)

greenhorn = Alien("greenhorn")

EARLY_WINDOWS = (EncounterStarts, BeforeInvitations, AlliancesFormed)


@greenhorn.power(EncounterStarts, tier=Tier.EARLY, when=lambda c, _: c.hand, harm=TRIFLING)
async def ask_about_a_card(c: Context, _: EncounterStarts) -> None:
    def least_telling(card: int) -> float:
        return hints.worst(c)(card) + 100 * (c.world.state.known[card] != eyes(c.seat))

    whom = await ask.player(
        c, c.seat, c.message("whom"), c.others, lambda seat: -hints.threat(c, seat)
    )
    hands.show(
        c,
        c.seat,
        await ask.cards(c, c.seat, c.message("show", who=whom), c.hand, 1, 1, least_telling),
        whom,
    )


def redraw_worth(c: Context, window: Window) -> float:
    """It is no use to swap a hand that will do, or to swap it before it is needed."""
    if not (c.is_main and isinstance(window, TurnStarts | BeforeCards | EncounterEnded)):
        return 0.0
    return (-0.5 if attacks_in_hand(c) else 1.5) - new_hand_cost(c, c.seat)


async def redraw(c: Context, _: Window) -> None:
    await decks.new_hand(c, c.seat, needed=False)


greenhorn.clause(
    Window,
    mandatory=False,
    secret=True,
    label="redraw",
    when=lambda c, _: not attacks_in_hand(c),
    worth=redraw_worth,
)(redraw)
greenhorn.wild(
    Window,
    when=lambda c, _: not (attacks_in_hand(c) and hands.of_kind(c, c.hand, "negotiate")),
    worth=redraw_worth,
)(redraw)


def empty_homes(c: Context) -> list[Place]:
    return [
        at
        for at in ships.open_planets(c, c.seat, c.world.system(c.seat))
        if hints.colony_worth(c, c.seat, at) > 0
    ]


@greenhorn.clause(
    EncounterStarts,
    mandatory=False,
    label="rearrange",
    when=lambda c, _: ships.on_colonies(c, c.seat),
    worth=lambda c, _: 1.5 if empty_homes(c) and can_spare(c) else -0.1,
)
async def rearrange(c: Context, _: EncounterStarts) -> None:
    world = c.world
    among = await ships.free_to_leave(c, c.seat, ships.on_colonies(c, c.seat))
    sites = list(dict.fromkeys([*world.colonies(c.seat), *world.system(c.seat)]))
    picked = await ask.ships(
        c, c.seat, c.message("lift"), among, 0, sum(among.values()), len(empty_homes(c))
    )
    count = sum(picked.values())
    room = {
        at: free
        for at in sites
        if (free := min(count, ships.room(c, at, count) + picked.get(at, 0)))
    }
    shares = await ask.destinations(c, c.seat, c.message("place", n=count), room, count)
    # Only the net change is moved, so that no colony is given up on the way.
    leaving = list((Counter(picked) - Counter(shares)).elements())
    async with at_once(c):
        for planet, share in (Counter(shares) - Counter(picked)).items():
            party, leaving = dict(Counter(leaving[:share])), leaving[share:]
            await ships.land(c, planet, {c.seat: party})


def out_of_turn(
    original: Ability,
    event: type[Moment],
    applies: Callable[[Context, Moment], object],
    worth: Callable[[Context, Moment], float],
) -> Ability:
    """Sheet text that plays the card of `original` at that event, in whatever role."""

    def copies(c: Context) -> list[int]:
        faces, barred = c.world.state.faces, c.encounter.barred
        return [
            card
            for card in playable(c.world, c.seat)
            if faces[card] == original.card and card not in barred
        ]

    def when(c: Context, moment: Moment) -> object:
        return applies(c, moment) and (original.when is None or original.when(c, moment))

    async def play(c: Context, moment: Moment) -> None:
        user = playing(c, original, copies(c)[0])
        c.encounter.barred.append(user.card)
        await use(user, moment)
        for played in list(c.encounter.played):
            if played.card == user.card:
                await plays.turn_up(c, played)

    return greenhorn.guise(
        original,
        "power",
        copies,
        play,
        event,
        label="anyway",
        tier=Tier.NORMAL,
        when=when,
        worth=worth,
        repeat=True,
        secret=True,
    )


def at_any_time(original: Ability) -> Ability | None:
    def is_untimely(c: Context, moment: Moment) -> bool:
        return not (isinstance(moment, original.event) and c.has_role(original.role))

    def worth(c: Context, moment: Moment) -> float:
        useful = isinstance(moment, original.event | BeforeCards | Revealed)
        return worth_of(c, moment) if useful else min(0.0, worth_of(c, moment))

    limited = original.origin == "hand" and original.event in EARLY_WINDOWS
    return out_of_turn(original, Window, is_untimely, worth) if limited else None


def after_the_reveal(kicker: Ability) -> Ability | None:
    def worth(c: Context, _: Moment) -> float:
        return hints.swing(c, c.side, combat.own_face(c).value * (printed_value(c) - 1))

    return (
        out_of_turn(kicker, Revealed, lambda c, _: c.has_role(kicker.role), worth)
        if kicker.origin == "hand"
        else None
    )


def from_outside(reinforcement: Ability) -> Ability | None:
    def worth(c: Context, _: Moment) -> float:
        turns = hints.swing(c, DEFENSE, printed_value(c), c.aimed_side) > 0
        return stake(c, DEFENSE) if turns else -1.0

    either_side = replace(reinforcement, aims=lambda *_: SIDES)
    return (
        out_of_turn(either_side, Revealed, lambda c, _: not c.sides, worth)
        if reinforcement.origin == "hand"
        else None
    )


greenhorn.borrow("artifact", at_any_time)
greenhorn.borrow("rift", at_any_time)
greenhorn.borrow("kicker", after_the_reveal)
greenhorn.borrow("reinforcement", from_outside)


def colonies_within(c: Context, targeting: Targeting, seat: Seat) -> list[Place]:
    world = c.world
    return [
        at
        for at in world.colonies(seat)
        if at not in world.warp_worlds and targeting.named in (None, world.system_of(at))
    ]


def super_worth(c: Context, targeting: Targeting) -> float:
    open_to_me = ships.open_planets(c, c.seat, colonies_within(c, targeting, c.target))
    guests = [
        at
        for at in open_to_me
        if c.world.is_foreign(c.seat, at) and c.world.is_foreign(c.target, at)
    ]
    return 0.5 + hints.threat(c, c.target) / 4 if guests else -0.5


@greenhorn.super(
    Targeting,
    when=lambda c, _: c.encounter.defense is None,
    aims=lambda c, m: [seat for seat in c.rivals if colonies_within(c, m, seat)],
    worth=super_worth,
)
async def mistake_the_defense(c: Context, targeting: Targeting) -> None:
    c.encounter.defense, c.encounter.targets = c.target, colonies_within(c, targeting, c.target)
