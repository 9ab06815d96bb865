"""The start of a turn, Regroup, and what follows an encounter."""

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, ships
from cosmic_tui.engine.combat import has_encounter_card, has_enough_cards, is_encounter_card
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Encounter, Turn
from cosmic_tui.engine.public.terms import OFFENSE, Phase, Seat
from cosmic_tui.engine.timing.context import Context, by_the_rules
from cosmic_tui.engine.timing.gate import check_win, end_game, offer, step
from cosmic_tui.engine.timing.windows import (
    AnotherEncounter,
    BeforeNewHand,
    EncounterStarts,
    GoingOn,
    Regrouping,
    TurnEnds,
    TurnPasses,
    TurnStarts,
)

ENCOUNTERS_A_TURN = 2


async def restock(c: Context, seat: Seat) -> bool:
    """A player without an encounter card takes new hands. False if that brings none."""
    if not has_enough_cards(c, seat):
        await step(c, BeforeNewHand(seat, has_encounter_card(c, seat)))
    return await decks.ensure_encounter_card(c, seat)


async def start_turn(c: Context) -> None:
    c.world.log("log.turn", who=c.offense)
    if not await restock(c, c.offense) and not _encounter_cards_remain(c):
        end_game(c, [], message("log.cards-exhausted"))
    await step(c, TurnStarts())


def _encounter_cards_remain(c: Context) -> bool:
    where = c.world.where
    return any(is_encounter_card(c, card) for card in range(len(where)) if where[card] != piles.OUT)


def announce_encounter(c: Context) -> None:
    c.world.state.encounters += 1
    c.world.log("log.encounter", who=c.offense, n=c.world.state.encounters)


async def regroup(c: Context) -> None:
    announce_encounter(c)
    await step(c, EncounterStarts())
    regrouping = Regrouping(c.offense)
    await step(c, regrouping)
    homeless = regrouping.seat == c.offense and not c.world.colonies(c.offense)
    await ships.retrieve(c, regrouping.seat, regrouping.count, to=OFFENSE if homeless else None)


async def wrap_up(c: Context) -> Phase:
    """Extra encounters first, then the turn's next one, then the next turn."""
    state = c.world.state
    turn = state.turn
    if state.upcoming:
        following = state.upcoming.pop(0)
        if following.of_turn == 0 or has_enough_cards(c, following.offense):
            return await _begin(c, following)
        c.world.log("log.no-card", who=following.offense)
    elif await _goes_again(c, turn):
        return await _begin(c, Encounter(turn.seat, turn.encounters + 1))
    await step(c, TurnEnds(turn.seat))
    state.upcoming.clear()
    passing = TurnPasses(turn.seat, c.world.clockwise_from(turn.seat)[1 if state.clockwise else -1])
    await offer(c, passing)
    state.turn = Turn(passing.to)
    return await _begin(c, Encounter(state.turn.seat, starts_at=Phase.START_TURN))


async def _goes_again(c: Context, turn: Turn) -> bool:
    if c.offense != turn.seat:
        # After another's extra encounter, the turn's owner is the offense again.
        c.world.state.encounter = Encounter(turn.seat, turn.encounters)
        c = by_the_rules(c.world)
    has_card = has_enough_cards(c, turn.seat)
    earned = turn.successful and turn.encounters < ENCOUNTERS_A_TURN
    another = AnotherEncounter(earned, has_card)
    await step(c, another)
    if another.barred or not (another.taken or another.allowed):
        return False
    onward = GoingOn(has_card or another.taken, another.taken or None)
    await step(c, onward)
    if onward.goes is not None:
        return onward.goes
    # Asked without a card too, or the table would learn that there is none.
    yes, no = "option.yes", "option.no"
    futile = () if has_card else (yes,)
    answer = await ask.word(c, turn.seat, message("ask.second"), (yes, no), futile=futile)
    return has_card and answer == yes


async def _begin(c: Context, encounter: Encounter) -> Phase:
    expire_marks(c)
    c.world.state.encounter = encounter
    c = by_the_rules(c.world)
    if encounter.starts_at is Phase.DESTINY:
        announce_encounter(c)
    # A zap has just ended, which can raise a score.
    await check_win(c)
    return encounter.starts_at


def expire_marks(c: Context) -> None:
    for mark in list(c.world.state.marks):
        if c.world.rules.marks[mark.source, mark.name].lasts == "encounter":
            c.remove_mark(mark)
