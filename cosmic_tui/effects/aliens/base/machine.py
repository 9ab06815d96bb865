from cosmic_tui.effects.shared.conditions import is_due_some
from cosmic_tui.effects.shared.fleets import spare_ships
from cosmic_tui.effects.shared.marks import SetAside, bring_back
from cosmic_tui.engine.actions import decks, ships
from cosmic_tui.engine.advice.prospects import attacks_in_hand
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import AnotherEncounter, EncounterStarts, Regrouping

machine = Alien("machine")
waiting = machine.mark("waiting", SetAside, lasts="game")


def worth(c: Context, another: AnotherEncounter) -> float:
    """Go on with ships to spare, and a fair card or the promise of a new hand."""
    spare = spare_ships(ships.on_colonies(c, c.seat))
    armed = not another.has_card or max(attacks_in_hand(c), default=0) >= 6
    return 1.0 if spare >= 3 and armed else -0.5


@machine.power(
    AnotherEncounter,
    when=lambda _, m: m.has_card and not m.allowed,
    worth=worth,
    harm=leads_to_a_colony,
)
async def carry_on(_: Context, another: AnotherEncounter) -> None:
    another.taken = True


@machine.wild(
    AnotherEncounter,
    when=lambda c, m: c.world.state.turn.encounters == 1 and not (m.allowed and m.has_card),
    worth=worth,
    harm=leads_to_a_colony,
)
async def second_encounter(c: Context, another: AnotherEncounter) -> None:
    another.taken = True
    if not another.has_card:
        c.use.goes_to = piles.front(c.seat)
        c.leave(waiting, SetAside(c.card, c.use.origin))


@machine.lingering(EncounterStarts, waiting, tier=Tier.FIRST)
async def refuel(c: Context, _: EncounterStarts) -> None:
    c.remove_mark(c.mark)
    if c.is_offense:
        await decks.ensure_encounter_card(c, c.seat)
    bring_back(c, c.read(waiting))


@machine.super(
    Regrouping,
    when=is_due_some,
    worth=lambda c, _: 1.0 if c.world.in_warp(c.seat) < 8 else -1.0,
)
async def draw_instead(c: Context, regrouping: Regrouping) -> None:
    regrouping.count = 0
    await decks.draw(c, c.seat, c.number("super_cards"))
