from functools import partial

from cosmic_tui.effects.shared.cards import spendable
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import (
    attacks_in_hand,
    boost_worth,
    low_total_wins,
    super_at_hand,
)
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, Place
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import offer, play_super
from cosmic_tui.engine.timing.moments import CardShown
from cosmic_tui.engine.timing.windows import CardsChosen, DestinyDone, Resolved, Revealed

citadel = Alien("citadel")
active = citadel.flag("active")


def citadels(c: Context, planet: Place) -> list[int]:
    return c.world.pile(piles.beside(planet, citadel.id))


def strength(c: Context, planet: Place) -> int:
    return sum(combat.counts_as(c, card).value for card in citadels(c, planet))


def siege_sites(c: Context) -> list[Place]:
    """Where a citadel would help this player's own attack, by the super flare."""
    if not c.is_offense or c.encounter.defense is None or not super_at_hand(c):
        return []
    targets = c.encounter.targets or c.world.system(c.defense)
    standing = [planet for planet in targets if planet in c.world.state.planets]
    return [planet for planet in standing if hints.colony_worth(c, c.seat, planet) > 0]


def building_worth(c: Context, _: DestinyDone) -> float:
    """The best attack stays in hand, with one more to spare unless it is for a siege."""
    attacks = attacks_in_hand(c)
    if len(attacks) >= 2 and attacks[-2] >= 4 and siege_sites(c):
        return 1.5
    return 0.7 if len(attacks) >= 3 and attacks[-2] >= 4 else -1.0


@citadel.clause(
    DestinyDone,
    mandatory=False,
    label="build",
    once=True,
    secret=True,
    when=lambda c, _: spendable(c, "attack"),
    worth=building_worth,
)
async def build(c: Context, _: DestinyDone) -> None:
    world = c.world
    values = {card: combat.counts_as(c, card).value for card in spendable(c, "attack")}
    second_best = sorted(values.values())[-2:][0]
    card = await hands.choose_to_play(
        c, c.seat, c.message("which"), values.__contains__, lambda e: -abs(values[e] - second_best)
    )
    if card is None:
        return

    def need(planet: Place) -> float:
        ships = world.count(c.seat, planet)
        return 100 * (world.system_of(planet) == c.seat) - strength(c, planet) - ships

    def usual() -> Place:
        sieged = max(siege_sites(c), key=partial(hints.target_worth, c), default=None)
        return sieged or max(world.state.planets, key=need)

    options = [ask.place_option(planet) for planet in world.state.planets]
    # Secret, since the default tells of the flare.
    planet = (await ask.option(c, c.seat, c.message("where"), options, usual, secret=True)).id
    world.put(card, piles.beside(planet, citadel.id), EVERYONE)
    c.say("built", who=c.seat, card=world.state.faces[card], at=planet)
    await offer(c, CardShown(c.seat, card))


def worth(c: Context, _: CardsChosen) -> float:
    if low_total_wins(c):
        return 1.5 if OFFENSE in c.sides or (c.sides and super_at_hand(c)) else -1.0
    if OFFENSE in c.sides:
        return 1.5 if super_at_hand(c) else -2.0
    if c.sides or hints.near_win(c, c.offense):
        return 1.5
    return 0.3 if hints.threat(c, c.offense) > hints.threat(c, c.seat) else -0.3


@citadel.power(CardsChosen, when=lambda c, _: citadels(c, c.planet), worth=worth)
async def activate(c: Context, _: CardsChosen) -> None:
    sign = -1 if await play_super(c) else 1
    c.leave(active, planet=c.planet)
    plays.add_to_total(c, DEFENSE, sign * strength(c, c.planet))


@citadel.lingering(
    Resolved, active, when=lambda c, _: c.encounter.outcome in (OFFENSE, "both-lose")
)
async def crumble(c: Context, _: Resolved) -> None:
    await hands.discard(c, c.seat, citadels(c, present(c.mark.planet)))


citadel.super_on_request(
    worth=lambda c, _: 2.0 if (OFFENSE in c.sides) != low_total_wins(c) else -2.0
)


@citadel.wild(Revealed, worth=lambda c, _: boost_worth(c, c.number("wild_bonus"), DEFENSE))
async def fortify(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, DEFENSE, c.number("wild_bonus"))
