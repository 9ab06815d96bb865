from msgspec import Struct

from cosmic_tui.effects.shared.marks import SetAside, bring_back
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, plays, powers
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import (
    attack_needed,
    attacks_in_hand,
    reinforcements_in_hand,
)
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Face, Played, eyes
from cosmic_tui.engine.public.terms import Phase, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import CardShown, SuperChance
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
final = chronos.flag("final")
aside = chronos.mark("aside", SetAside)


@chronos.rule(BeforeCards, tier=Tier.FIRST, when=lambda c, _: not c.marks(final))
async def note_the_time(c: Context, _: BeforeCards) -> None:
    now = c.encounter
    c.leave(then, Then(len(now.bonuses), len(now.automatic_wins), len(now.used), len(now.zapped)))


@chronos.lingering(CardShown, then)
async def note_the_card(c: Context, shown: CardShown) -> None:
    c.leave(spent, shown.card, seat=shown.seat)


def worth(c: Context, _: Revealed) -> float:
    if combat.verdict(c).outcome in (c.side, "talks"):
        return -2.0
    held = sum(reinforcements_in_hand(c))
    return 0.2 if hints.swing(c, c.side, held) > 0 else 2.0


def undo_effects(c: Context, flares: set[str]) -> None:
    """What a wild flare did stays done."""
    encounter, cards, marks = c.encounter, c.world.rules.cards, c.world.state.marks
    start = c.marks(then)[0]
    past = start.data
    encounter.bonuses[past.bonuses :] = [
        each for each in encounter.bonuses[past.bonuses :] if cards[each.source].kind == "flare"
    ]
    wins = encounter.automatic_wins
    wins[past.automatic_wins :] = [
        each for each in wins[past.automatic_wins :] if cards[each.source].kind == "flare"
    ]
    del encounter.used[past.used :], encounter.zapped[past.zapped :]
    encounter.dealers = []
    for mark in marks[next(at for at, each in enumerate(marks) if each is start) :]:
        lasts = c.world.rules.marks[mark.source, mark.name].lasts
        if lasts == "encounter" and mark.source not in flares:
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
    wilds = {
        alien
        for seat, card in history
        if (alien := world.entry(card).alien) and powers.holder_of(c, alien) != seat
    }
    undo_effects(c, wilds - {chronos.id})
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
            hands.pick_up(c, seat, card)
    c.encounter.skip_to = Phase.PLANNING


def super_worth(c: Context, _: SuperChance) -> float:
    own, theirs = combat.own_face(c), combat.opposing_face(c)
    best = max(attacks_in_hand(c), default=None)
    can_beat = best is not None and (theirs.is_negotiate or best >= attack_needed(c))
    return 2.0 if can_beat and own != Face("attack", best or 0) else -1.0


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
