from functools import partial

from cosmic_tui.effects.shared.flares import is_kept
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, planets
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import attacks_in_hand
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Planet, eyes
from cosmic_tui.engine.public.terms import Place
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, is_lost, present
from cosmic_tui.engine.timing.moments import PowerLost, Quaking
from cosmic_tui.engine.timing.windows import BeforeCards, BeforeNewHand, Revealed, TurnStarts

voyager = Alien("voyager")
voyaging = voyager.flag("voyaging", "game", on_board=True)
visiting = voyager.mark("visiting", tuple[int, int], "game")  # the card, and the flare


def warp_worlds(c: Context) -> list[Place]:
    return [planet for planet in c.world.warp_worlds if c.world.is_home(c.seat, planet)]


def voyage_worth(c: Context, planet: Place) -> float:
    """Its own colony there scores, and everyone else's stops scoring."""
    own = c.world.count(c.seat, planet)
    strangers = [seat for seat in c.world.occupants(planet) if seat != c.seat]
    return (2 + own / 10 if own else 0) + sum(0.3 + hints.threat(c, seat) / 5 for seat in strangers)


def best_voyage(c: Context) -> float:
    return max(voyage_worth(c, planet) for planet in c.world.system(c.seat))


def worth(c: Context, _: TurnStarts) -> float:
    away = min((voyage_worth(c, planet) for planet in warp_worlds(c)), default=0.0)
    return best_voyage(c) - away - 0.35


async def embark(c: Context, moves: dict[Place, Planet]) -> None:
    homes = c.world.system(c.seat)
    planet = await ask.planet(c, c.seat, c.message("which"), homes, partial(voyage_worth, c))
    for mark in c.marks(voyaging):
        if mark.planet in moves:
            c.remove_mark(mark)
    c.leave(voyaging, planet=planet, label=c.message("warp-world"))
    await planets.relocate(c, {**moves, planet: Planet(c.seat, in_warp=True)})


@voyager.power(
    TurnStarts, when=lambda c, _: c.world.system(c.seat), worth=worth, harm=leads_to_a_colony
)
async def voyage(c: Context, _: TurnStarts) -> None:
    moves: dict[Place, Planet] = {}
    if away := warp_worlds(c):
        back = await ask.planet(c, c.seat, c.message("back"), away, lambda at: -voyage_worth(c, at))
        moves[back] = Planet(c.seat)
    await embark(c, moves)


@voyager.super(
    TurnStarts,
    when=lambda c, _: c.world.system(c.seat) and len(warp_worlds(c)) == 1,
    worth=lambda c, _: best_voyage(c) - 0.2,
    harm=leads_to_a_colony,
)
async def voyage_again(c: Context, _: TurnStarts) -> None:
    await embark(c, {})


def is_adrift(c: Context, _: Moment) -> bool:
    sheet = c.world.power_of.get(voyager.id)
    has_left = c.mark.planet not in c.world.warp_worlds
    return has_left or sheet is None or sheet.holder != c.seat or is_lost(c.world, sheet)


async def come_home(c: Context, _: Moment) -> None:
    planet = present(c.mark.planet)
    c.remove_mark(c.mark)
    if c.world.state.planets[planet].in_warp:
        await planets.relocate(c, {planet: Planet(c.world.system_of(planet))})


for moment in (PowerLost, Window):
    voyager.lingering(moment, voyaging, tier=Tier.FIRST, when=is_adrift)(come_home)


def wild_worth(c: Context, window: Window) -> float:
    """A high card is worth hiding from compensation that this player may have to pay."""
    attacks = attacks_in_hand(c)
    at_risk = isinstance(window, Revealed) and c.is_main and combat.opposing_face(c).is_negotiate
    return 0.8 if at_risk and attacks and attacks[-1] > hints.ORDINARY_CARD else -0.2


@voyager.wild(Window, once=True, when=lambda c, _: len(c.hand) > 1, worth=wild_worth)
async def send_visiting(c: Context, _: Window) -> None:
    if c.hand:
        card = await ask.card(c, c.seat, c.message("send"), c.hand, hints.best(c))
        c.world.put(card, piles.front(c.seat), eyes(c.seat))
        c.leave(visiting, (card, c.card), target=c.seat, label=c.message("visitor"))
        c.say("sends", who=c.seat)


def visitors(c: Context) -> list[int]:
    own = [mark.data[0] for mark in c.marks(visiting) if mark.seat == c.seat]
    return hands.still_in(c, own, piles.front(c.seat))


def is_first_visitor(c: Context, _: Window) -> bool:
    """One mark speaks for them all."""
    return visitors(c)[:1] == [c.read(visiting)[0]]


def end_visits(c: Context, cards: list[int]) -> None:
    for mark in c.marks(visiting):
        if mark.data[0] in cards:
            c.remove_mark(mark)


def recall_worth(c: Context, window: Window) -> float:
    wanted = isinstance(window, BeforeCards | BeforeNewHand) and c.is_main
    return 1.0 if wanted else -0.2


@voyager.lingering(
    Window,
    visiting,
    mandatory=False,
    secret=True,
    label="recall",
    when=is_first_visitor,
    worth=recall_worth,
)
async def recall(c: Context, _: Window) -> None:
    away = visitors(c)
    cards = await ask.cards(c, c.seat, c.message("recall-which"), away, 1, len(away), hints.best(c))
    end_visits(c, cards)
    for card in cards:
        hands.pick_up(c, c.seat, card)
    c.say("recalls", who=c.seat, n=len(cards))


def has_lost_flare(c: Context, moment: Moment) -> bool:
    return not is_kept(c, c.read(visiting)[1]) or isinstance(moment, Quaking)


async def strand(c: Context, _: Moment) -> None:
    card = c.read(visiting)[0]
    end_visits(c, [card])
    await hands.discard(c, c.seat, hands.still_in(c, [card], piles.front(c.seat)))


for loss in (Window, Quaking):
    voyager.lingering(loss, visiting, tier=Tier.FIRST, when=has_lost_flare)(strand)
