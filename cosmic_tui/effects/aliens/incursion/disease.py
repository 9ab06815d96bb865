from collections.abc import Callable
from functools import partial

from cosmic_tui.effects.shared import fleets
from cosmic_tui.effects.shared.cards import expendable, others_with_cards
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.book.abilities import Moment, Tier
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Rejoined
from cosmic_tui.engine.timing.pauses import together
from cosmic_tui.engine.timing.simultaneous import afterwards, at_once
from cosmic_tui.engine.timing.windows import DefenseNamed, DestinyDrawn, EncounterStarts

disease = Alien("disease")


def hotbeds(c: Context, system: Seat) -> list[Place]:
    """Colonies there that are large enough, and have another planet to spread to."""
    free = ships.on_colonies(c, c.seat)
    return [
        at
        for at in c.world.system(system)
        if at in free and c.world.count(c.seat, at) >= c.number("ships") and around(c, at)
    ]


def around(c: Context, planet: Place) -> list[Place]:
    system = c.world.system(c.world.system_of(planet))
    return list(ships.berths(c, [at for at in system if at != planet], 1))


def host(c: Context, moment: Moment) -> Seat | None:
    """The player whom destiny has just named."""
    if isinstance(moment, DestinyDrawn):
        return moment.named
    card = c.encounter.destiny
    return c.defense if card and c.world.rules.cards[card].names == "wild" else None


def sources(c: Context, moment: Moment) -> list[Place]:
    seat = host(c, moment)
    return [] if seat is None or seat == c.seat else hotbeds(c, seat)


def worth(c: Context, moment: Moment) -> float:
    planets = around(c, sources(c, moment)[0])
    return max(hints.colony_worth(c, c.seat, at) for at in planets) - 0.2


async def infect(c: Context, moment: Moment) -> None:
    among = {at: c.world.count(c.seat, at) for at in sources(c, moment)}
    among = await ships.free_to_leave(c, c.seat, among)
    if not among:
        return
    source = await ask.planet(c, c.seat, c.message("from"), list(among), among.__getitem__)
    best = partial(hints.colony_worth, c, c.seat)
    target = await ask.planet(c, c.seat, c.message("to"), around(c, source), best)
    most = ships.room(c, target, among[source])
    count = await ask.number(c, c.seat, c.message("how-many", at=target), 1, most, lambda: 1)
    await ships.land(c, target, {c.seat: {source: count}})


disease.power(DestinyDrawn, when=sources, worth=worth, harm=leads_to_a_colony)(infect)
disease.power(DefenseNamed, tier=Tier.FIRST, when=sources, worth=worth, harm=leads_to_a_colony)(
    infect
)


@disease.wild(
    EncounterStarts,
    when=lambda c, _: others_with_cards(c),
    worth=lambda c, _: len(others_with_cards(c)) / 2 - 0.6,
    then="give-to-alien",
)
async def epidemic(c: Context, _: EncounterStarts) -> None:
    seats = others_with_cards(c)
    if not seats:
        return
    prompt = c.message("show", n=c.number("wild_ships"))

    def held(seat: Seat) -> dict[str, tuple[Option, int]]:
        return hands.playable_options(c, hands.hand(c, seat))

    def worst(seat: Seat) -> Callable[[int], float]:
        return expendable(c.as_seat(seat), seat == c.offense)

    answers = await together(
        lambda: [hands.card_question(c, seat, prompt, held(seat), worst(seat)) for seat in seats]
    )
    shown = {seat: held(seat)[pick][1] for seat, [pick] in zip(seats, answers, strict=True)}
    kinds = {seat: combat.counts_as(c, card).kind for seat, card in shown.items()}
    async with at_once(c):
        for seat, card in shown.items():
            await hands.discard(c, seat, [card])
        for seat, kind in kinds.items():
            if list(kinds.values()).count(kind) > 1:
                await ships.lose_chosen(c, seat, c.number("wild_ships"))


def need(c: Context, planet: Place) -> float:
    """For one more ship, which is greatest where it would make a colony catching."""
    short = c.number("ships") - c.world.count(c.seat, planet)
    return 1 / short if short > 0 and c.world.is_foreign(c.seat, planet) else 0.0


def moving_worth(c: Context, _: EncounterStarts) -> float:
    return max(need(c, at) for at in c.world.colonies(c.seat)) - (0.1 if fleets.can_spare(c) else 2)


@disease.super(
    EncounterStarts,
    when=lambda c, _: len(c.world.colonies(c.seat)) > 1 and ships.on_colonies(c, c.seat),
    worth=moving_worth,
)
async def migrate(c: Context, _: EncounterStarts) -> None:
    free = await ships.free_to_leave(c, c.seat, ships.on_colonies(c, c.seat))
    picked = await ask.ships(c, c.seat, c.message("move"), free, 1, 1)
    among = list(ships.berths(c, [at for at in c.world.colonies(c.seat) if at not in picked], 1))
    if picked and among:
        target = await ask.planet(c, c.seat, c.message("to"), among, partial(need, c))
        c.say("moves", who=c.seat, at=list(picked), target=target)
        await ships.move(c, c.seat, picked, target)
        await afterwards(c, Rejoined(target))
