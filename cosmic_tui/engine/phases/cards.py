"""Planning and Reveal."""

from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.phases.turns import restock
from cosmic_tui.engine.public.terms import DEFENSE, SIDES
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.gate import step
from cosmic_tui.engine.timing.pauses import Skip
from cosmic_tui.engine.timing.queries import RevealOrder
from cosmic_tui.engine.timing.windows import (
    BeforeCards,
    CardsChosen,
    CardsTurned,
    ChoosingCards,
    Decided,
    Revealed,
)


async def planning(c: Context) -> None:
    if not c.played(DEFENSE):
        await restock(c, c.defense)
    await step(c, BeforeCards())
    await _require_cards(c)
    await step(c, ChoosingCards())
    while not all(c.played(side) for side in SIDES):
        await plays.choose_cards(c, SIDES)
        await _require_cards(c)
    await step(c, CardsChosen())


async def _require_cards(c: Context) -> None:
    """The defense can take a new hand. An offense without a card cannot go on."""
    for side in SIDES:
        seat = present(c.leader(side))
        if c.played(side) or plays.encounter_cards(c, seat):
            continue
        if seat == c.defense:
            await restock(c, seat)
        if not plays.encounter_cards(c, seat):
            c.world.log("log.no-card", who=seat)
            plays.end_encounter(c, "none")
            raise Skip


async def reveal(c: Context) -> None:
    encounter = c.encounter
    laid = sorted(encounter.played, key=lambda each: (not each.main, each.side != "offense"))
    for played in query(c.world, RevealOrder(laid)).cards:
        await plays.turn_up(c, played)
    plays.settle_morphs(c)
    await step(c, CardsTurned())
    await step(c, Revealed())
    verdict = combat.verdict(c)
    encounter.outcome, encounter.totals = verdict.outcome, verdict.totals
    encounter.outcome_is_final = verdict.final
    if verdict.totals:
        encounter.working = combat.addends(c)
        for side, parts in encounter.working.items():
            c.world.log("log.totals", side=side, sum=combat.working(parts), n=verdict.totals[side])
    await step(c, Decided())
