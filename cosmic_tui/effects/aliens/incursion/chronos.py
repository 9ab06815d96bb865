from typing import Any

from msgspec import Struct

from cosmic_tui.effects.shared.marks import SetAside, bring_back
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import (
    attack_would_win,
    attacks_in_hand,
    reinforcements_in_hand,
)
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Face, Mark, Played, eyes
from cosmic_tui.engine.public.terms import Phase, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import CardShown, Spending, SuperChance, Used
from cosmic_tui.engine.timing.windows import BeforeCards, EncounterEnding, EncounterStarts, Revealed


class Then(Struct, frozen=True):
    """How long each of the encounter's records was when Planning began."""

    bonuses: int
    automatic_wins: int
    used: int
    zapped: int


chronos = Alien("chronos")
then = chronos.mark("then", Then)  # all marks after it are younger
spent = chronos.mark("spent", int)
stood = chronos.mark("stood", int)  # a flare that has had its effect
off_sheet = chronos.mark("off-sheet", SetAside)  # a card that was played from a sheet
final = chronos.flag("final")
aside = chronos.mark("aside", SetAside)


@chronos.rule(BeforeCards, tier=Tier.FIRST, when=lambda c, _: not c.marks(final))
async def note_the_time(c: Context, _: BeforeCards) -> None:
    now = c.encounter
    c.leave(then, Then(len(now.bonuses), len(now.automatic_wins), len(now.used), len(now.zapped)))


@chronos.lingering(CardShown, then)
async def note_the_card(c: Context, shown: CardShown) -> None:
    c.leave(spent, shown.card, seat=shown.seat)


@chronos.lingering(Used, then, when=lambda _, m: m.use.ability.origin in ("wild", "super"))
async def note_the_flare(c: Context, used: Used) -> None:
    c.leave(stood, used.use.card)


@chronos.lingering(Spending, then, when=lambda _, m: m.use and piles.sheet_owner(m.use.origin))
async def note_the_sheet(c: Context, spending: Spending) -> None:
    c.leave(off_sheet, SetAside(spending.card, present(spending.use).origin))


def worth(c: Context, _: Revealed) -> float:
    if combat.verdict(c).outcome in (c.side, "talks"):
        return -2.0
    held = sum(reinforcements_in_hand(c))
    return 0.2 if hints.swing(c, c.side, held) > 0 else 2.0


def left_by_flares(c: Context) -> list[Mark[Any]]:
    """The marks that were left between a flare's being played and its having had its effect."""
    marks = c.world.state.marks
    age = {id(mark): at for at, mark in enumerate(marks)}
    played_at = {mark.data: age[id(mark)] for mark in c.marks(spent)}
    spans = (marks[played_at[end.data] : age[id(end)]] for end in c.marks(stood))
    return [mark for span in spans for mark in span if mark.source != chronos.id]


def undo_effects(c: Context) -> None:
    """What a flare did stays done, but for a win that it gave with the cards as they were."""
    encounter, cards, marks = c.encounter, c.world.rules.cards, c.world.state.marks
    start = c.marks(then)[0]
    past = start.data
    encounter.bonuses[past.bonuses :] = [
        each for each in encounter.bonuses[past.bonuses :] if cards[each.source].kind == "flare"
    ]
    del encounter.automatic_wins[past.automatic_wins :]
    del encounter.used[past.used :], encounter.zapped[past.zapped :]
    encounter.dealers = []
    lasting = left_by_flares(c)
    for mark in marks[next(at for at, each in enumerate(marks) if each is start) :]:
        lasts = c.world.rules.marks[mark.source, mark.name].lasts
        if lasts == "encounter" and not any(mark is each for each in lasting):
            c.remove_mark(mark)


def set_aside(c: Context, played: Played) -> None:
    seat = c.opponent
    if not combat.has_encounter_card(c, seat):
        hands.show(c, seat, hands.hand(c, seat), c.seat)
        plays.take_back(c, played)
        return
    c.encounter.played.remove(played)
    c.world.put(played.card, piles.front(seat), None)
    origin = played.origin if piles.sheet_owner(played.origin) else piles.hand(seat)
    c.leave(aside, SetAside(played.card, origin), seat=seat)
    c.say("sets-aside", who=seat)


@chronos.power(Revealed, when=lambda c, _: c.marks(then), worth=worth)
async def travel(c: Context, _: Revealed) -> None:
    world = c.world
    same_again = await play_super(c)
    c.say("time-travel", who=c.seat)
    history = [(mark.seat, mark.data) for mark in c.marks(spent)]
    sheets = {mark.data.card: mark.data.origin for mark in c.marks(off_sheet)}
    undo_effects(c)
    c.leave(final)
    theirs = c.played(other(c.side))
    for played in list(c.encounter.played):
        if world.where[played.card] != piles.TABLE:
            c.encounter.played.remove(played)
        elif played is not theirs:
            plays.take_back(c, played)
        elif same_again:
            played.face = played.was = played.shown = played.claimed = None
            c.say("same-card", who=c.opponent)
        else:
            set_aside(c, played)
    for seat, card in history:
        if piles.is_discards(world.where[card]):
            if piles.sheet_owner(sheets.get(card, "")) in world.power_of:
                world.put(card, sheets[card], None)
            else:
                hands.pick_up(c, seat, card)
    c.encounter.skip_to = Phase.PLANNING


def super_worth(c: Context, _: SuperChance) -> float:
    untried = [value for value in attacks_in_hand(c) if Face("attack", value) != combat.own_face(c)]
    return 2.0 if any(attack_would_win(c, value) for value in untried) else -1.0


chronos.super_on_request(worth=super_worth)


@chronos.lingering(EncounterEnding, aside)
async def take_it_back(c: Context, _: EncounterEnding) -> None:
    card = c.read(aside)
    c.world.learn([card.card], eyes(c.seat))
    bring_back(c, card)


def discarded(c: Context) -> list[int]:
    return c.world.pile(piles.discards())


@chronos.wild(
    EncounterStarts,
    when=lambda c, _: discarded(c),
    worth=lambda c, _: max(hints.card_worth(c, card) for card in discarded(c)) / 10 - 1.5,
    then="give-to-alien",
)
async def turn_back(c: Context, _: EncounterStarts) -> None:
    if cards := discarded(c):
        card = await ask.card(c, c.seat, c.message("which"), cards, hints.best(c), secret=False)
        hands.pick_up(c, c.seat, card)
    await decks.reshuffle(c)
