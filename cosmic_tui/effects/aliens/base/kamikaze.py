from cosmic_tui.effects.shared.fleets import on_other_colonies, payable, spare_ships
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, plays, ships
from cosmic_tui.engine.advice.prospects import attacks_in_hand, laid_attack, low_total_wins
from cosmic_tui.engine.public.terms import Ships
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import BeforeCards, CardsChosen, Regrouping

kamikaze = Alien("kamikaze")

USUAL_SACRIFICE = 2


def has_plenty(c: Context) -> bool:
    return spare_ships(on_other_colonies(c)) >= 3 * USUAL_SACRIFICE


async def sacrifice(c: Context, among: Ships, most: int, topic: str, each: int) -> int:
    """Returns the gain: `each` for every ship offered, whatever then becomes of it."""
    prompt = c.message(topic, n=min(most, sum(among.values())), each=each)
    picked = await ask.ships(
        c, c.seat, prompt, among, 1, most, usual=USUAL_SACRIFICE, needed=c.planet
    )
    await ships.lose(c, c.seat, picked)
    return each * sum(picked.values())


def worth(c: Context, _: BeforeCards) -> float:
    return 1.0 if has_plenty(c) and max(attacks_in_hand(c), default=0) < 15 else -0.5


@kamikaze.power(BeforeCards, when=lambda c, _: ships.on_colonies(c, c.seat), worth=worth)
async def sacrifice_for_cards(c: Context, _: BeforeCards) -> None:
    most, each = c.number("max_ships"), c.number("cards_per_ship")
    count = await sacrifice(c, ships.on_colonies(c, c.seat), most, "for-cards", each)
    await decks.draw(c, c.seat, count)


def wild_worth(c: Context, _: CardsChosen) -> float:
    middling = 6 <= (laid_attack(c) or 0) < 20
    return 0.7 if middling and has_plenty(c) and not low_total_wins(c) else -1.0


@kamikaze.wild(
    CardsChosen,
    when=lambda c, _: payable(c),
    worth=wild_worth,
)
async def sacrifice_for_total(c: Context, _: CardsChosen) -> None:
    most, each = c.number("wild_max_ships"), c.number("wild_per_ship")
    plays.add_to_total(c, c.side, await sacrifice(c, payable(c), most, "for-total", each))


@kamikaze.super(
    Regrouping,
    when=lambda c, m: m.seat == c.seat and 0 < m.count < c.world.in_warp(c.seat),
    worth=1.0,
)
async def regroup_more(c: Context, regrouping: Regrouping) -> None:
    regrouping.count = c.number("super_ships")
