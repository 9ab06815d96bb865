"""Every card is played through a real table, in each seating, with the default settings.

The moments come from the cards' own tests, so a new card is covered by having one. They must be in
the same run: `pytest tests/effects tests/engine` and this file.
"""

import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import Answer
from cosmic_tui.engine.public.events import Event
from cosmic_tui.table import protocol as p
from cosmic_tui.table.interrupts import stakes
from cosmic_tui.table.match import Bookmark, Match
from cosmic_tui.table.setup import Setup, Sitter
from cosmic_tui.table.table import Table
from tests.table.chances import uses
from tests.table.sitting import PLAIN, end_pause, play_on, reach, rules, seated, staged

SEATINGS = ("alone", "one keyboard", "own terminals")
SHARES = 6  # so that no one test is long
MOST_KEYS = 40


def holdings(seating, seat, players):
    """The seats of each screen."""
    everyone = list(range(players))
    return {"alone": [[seat]], "one keyboard": [everyone]}.get(seating, [[s] for s in everyone])


def table_at(moment, seating):
    state = Game.restore(rules(), moment.position).state
    screens = holdings(seating, moment.seat, len(state.players))
    people = {seat for seats in screens for seat in seats}
    sitters = [Sitter(bot=None if s in people else "normal") for s in range(len(state.players))]
    past = Match.from_state(rules(), state).past
    log = [Event(message("log.encounter", n=state.encounters, who=state.encounter.offense))]
    start = Bookmark(replace(moment.position, events=len(log)), 0, past)
    match, diverged = Match.reopen(rules(), start, log)
    assert not diverged
    table = Table(match, Setup(state.settings, tuple(sitters)))

    async def let_pass(decision, level):
        return decision.default

    async def unweighed(game, window, level):
        return p.Advice(window.default, message("bots.usual")), {}

    table._flow.thinkers.answer = let_pass
    if seating != "alone":  # The stakes cost most of the time, and are the same in each seating.
        table._flow.thinkers.weigh = unweighed
    return table, screens


async def play(moment, seating):
    """All pass and go on. Its player takes the card if it is offered, or else calls Wait."""
    table, seats = table_at(moment, seating)
    match, called_at, due = table._flow.match, None, moment.decision
    async with seated(table, *seats) as screens:
        own = next(screen for screen in screens if moment.seat in screen.seats)
        for _ in range(MOST_KEYS):
            if Answer(due, moment.picks) in match.past.answers:
                return True
            asked = table._seating.holder(moment.seat).asked
            # Wait offers what is good at any time only at its first chance and its last.
            fits = asked and (asked.id == moment.decision or (asked.window and not moment.where))
            if fits and own.prompt.decision.allows(moment.picks):
                due = asked.id
                await own.pick(*moment.picks)
            elif has_come(moment, match.game) and called_at != match.version:
                await own.do(p.Wait(moment.seat))
                called_at = match.version
            elif screen := next((each for each in (own, *screens) if each.enter()), None):
                await pass_on(screen)
            else:
                await end_pause(table)
    return False


def has_come(moment, game):
    opening = game.beat and game.beat.window == moment.where
    return opening or game.state.decisions >= moment.decision


async def pass_on(screen):
    if isinstance(screen.prompt, p.Ask):
        await screen.pick(*screen.prompt.decision.default)
    else:
        await screen.do(screen.enter())


def test_the_cards_tests_meet_every_use(all_questions, met_moments):
    """The uses are the rulebook's, so a new card fails here until a test of its own offers it."""
    unmet = uses(rules()) - {moment.use for _, moment in met_moments}
    assert not unmet, f"no test offers {', '.join(sorted(unmet))} in a game that can be restored"


@pytest.mark.parametrize("seating", SEATINGS)
@pytest.mark.parametrize("share", range(SHARES))
async def test_each_use_and_question_is_reached(met_moments, share, seating, wait, monkeypatch):
    """`wait` stops the clocks, so that no pause ends by itself. Fewer worlds add no stop."""
    monkeypatch.setattr(stakes, "WORLDS", 1)
    missed = [
        f"{moment.use} at {moment.where}, as in {test}"
        for test, moment in met_moments[share::SHARES]
        if not await play(moment, seating)
    ]
    assert not missed, "\n".join(missed)


@pytest.mark.parametrize("seating", SEATINGS)
async def test_each_encounter_card_of_the_reward_deck_is_played(seating):
    cards = rules().cards.values()
    for card in (each.id for each in cards if each.reward_copies and each.kind in ENCOUNTER_KINDS):
        seats = holdings(seating, 0, 3)
        table = staged([s for each in seats for s in each], [[card, *PLAIN], PLAIN, PLAIN])
        async with seated(table, *seats) as screens:
            await reach(screens[:1] if seating == "alone" else screens, "ask.card")
            red = screens[0]
            await red.pick(next(o.id for o in red.prompt.decision.options if o.card == card))
            await play_on(screens, until=lambda red=red: red.logged("log.reveals"))
            assert {"who": 0, "card": card} in red.logged("log.reveals")
