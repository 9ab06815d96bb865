"""Laying, turning and changing encounter cards, and other ways to sway the encounter."""

from collections.abc import Sequence
from functools import partial

from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions.hands import card_question, pick_up, playable_options
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import (
    EVERYONE,
    AutomaticWin,
    Bonus,
    Encounter,
    Face,
    Played,
    eyes,
)
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import Outcome, Phase, Seat, Side, other
from cosmic_tui.engine.timing.context import Context, by_the_rules, present, query
from cosmic_tui.engine.timing.gate import offer, reach, spend
from cosmic_tui.engine.timing.moments import CardShown, Replaced, Spending, Turning
from cosmic_tui.engine.timing.offers import playable
from cosmic_tui.engine.timing.pauses import Question, together
from cosmic_tui.engine.timing.queries import PlayableCards

_WHICH_CARD = message("ask.card")
_CONDITIONAL = ("retreat", "intimidate")


def encounter_cards(c: Context, seat: Seat) -> list[int]:
    """Those that a main player may lay now."""
    faces, fitting = c.world.state.faces, c.world.rules.encounter_cards
    cards = [card for card in playable(c.world, seat) if faces[card] in fitting]
    return query(c.world, PlayableCards(seat, cards)).cards


async def choose_cards(c: Context, sides: Sequence[Side]) -> None:
    """Those main players each lay a card, at the same time. One who has none lays none."""
    offered: dict[Side, dict[str, tuple[Option, int]]] = {}

    def question(side: Side) -> Question:
        seat = present(c.leader(side))
        offered[side] = playable_options(c, encounter_cards(c, seat))
        worth = partial(hints.card_worth, c)
        return card_question(by_the_rules(c.world), seat, _WHICH_CARD, offered[side], worth)

    def can_lay(side: Side) -> bool:
        return not c.played(side) and bool(encounter_cards(c, present(c.leader(side))))

    while waiting := list(filter(can_lay, sides)):
        answers = await together(lambda: [question(side) for side in waiting])
        cards = [offered[side][pick][1] for side, [pick] in zip(waiting, answers, strict=True)]
        chosen = sorted(
            zip(waiting, cards, strict=True),
            key=lambda each: c.world.where[each[1]] not in piles.HAND_OWNER,
        )
        for side, card in chosen:
            seat = present(c.leader(side))
            if await reach(c, seat, card):
                lay(c, seat, side, card, main=True)


def lay(c: Context, seat: Seat, side: Side, card: int, *, main: bool = False) -> Played:
    """Face down. One that is not `main` is turned up and discarded with the encounter cards."""
    world = c.world
    played = Played(card, seat, side, world.where[card], main, source=None if main else c.source)
    kinds = ENCOUNTER_KINDS if combat.is_encounter_card(c, card) else [world.entry(card).kind]
    seen_by = EVERYONE if played.origin in world.rules.open_sheets else eyes(seat)
    world.put(card, piles.TABLE, seen_by, kinds=kinds)
    c.encounter.played.append(played)
    if not main:
        world.log("log.lays-extra", who=seat, side=side)
    return played


def is_committed(c: Context, side: Side) -> bool:
    """Its card is an intimidate, as all were told. Effects on the choosing of cards miss it."""
    played = c.played(side)
    return played is not None and c.world.entry(played.card).kind == "intimidate"


async def turn_up(c: Context, played: Played) -> None:
    if played.face is None:
        await offer(c, Turning(played))
    if played.face is not None:
        return
    if played.claimed is not None:
        played.face = combat.revealed_face(c, played.claimed)
    else:
        await expose(c, played)


async def expose(c: Context, played: Played) -> None:
    """Show what the card really is, whatever was claimed."""
    c.world.learn([played.card], EVERYONE)
    played.claimed, played.shown = None, c.world.state.faces[played.card]
    played.face, played.was = combat.revealed_face(c, played.shown), None
    c.world.log("log.reveals", who=played.seat, card=played.shown)
    await offer(c, CardShown(played.seat, played.card))


def card_id(played: Played) -> str:
    """What a revealed card is taken to be."""
    return present(played.claimed or played.shown)


def _settle_conditional(c: Context) -> None:
    """Against an attack a retreat stands and an intimidate attacks. Otherwise they negotiate."""
    faces = {each.side: each.face for each in c.encounter.played if each.main and each.face}
    for side, face in faces.items():
        if face.kind in _CONDITIONAL and other(side) in faces:
            played = present(c.played(side))
            if not faces[other(side)].is_attack:
                played.face = Face("negotiate")
                c.world.log("log.becomes-negotiate", who=played.seat, n=0)
            elif face.kind == "intimidate":
                played.face = Face("attack", face.value)
                c.world.log("log.becomes-attack", who=played.seat, n=face.value)


def settle_morphs(c: Context) -> None:
    """Each card that depends on the opposing one takes its shape.

    A morph becomes the opposing card as printed. Two morphs stay morphs.
    """
    _settle_conditional(c)
    for played in c.encounter.played:
        opposing = c.played(other(played.side))
        if (
            played.main
            and played.face
            and played.face.kind == "morph"
            and opposing
            and opposing.face
        ):
            copied = combat.revealed_face(c, card_id(opposing))
            has_changed = copied.kind in ("morph", *_CONDITIONAL)
            played.face = Face(opposing.face.kind, opposing.face.value) if has_changed else copied


def change_card(c: Context, side: Side, kind: str, value: int = 0, *, copy: bool = False) -> None:
    """A revealed encounter card counts as something else from now on.

    What changed the value of the cards as they were revealed applies to it only if it is a `copy`
    of the opposing card.
    """
    played = present(c.played(side))
    played.was = None if copy else played.was or played.face
    played.face = Face(kind, value)
    c.world.log(f"log.becomes-{kind}", who=played.seat, n=value)
    settle_morphs(c)


async def replace_card(c: Context, side: Side, card: int) -> int:
    """Put another card in place of a revealed one. Returns the old one, for the caller to move."""
    played = present(c.played(side))
    old, played.card = played.card, card
    c.world.put(card, piles.TABLE, EVERYONE)
    await expose(c, played)
    settle_morphs(c)
    await offer(c, Replaced(played))
    return old


def take_back(c: Context, played: Played) -> None:
    """As if it had never been laid."""
    c.encounter.played = [each for each in c.encounter.played if each is not played]
    if piles.sheet_owner(played.origin) in c.world.power_of:
        c.world.put(played.card, played.origin, None)
    else:
        pick_up(c, played.seat, played.card)


async def spend_card(c: Context, seat: Seat, card: int) -> None:
    """Play a card outright, for an effect that gives it a use: it is shown and discarded."""
    c.world.put(card, piles.TABLE, EVERYONE)
    c.world.log("log.uses-hand", who=seat, card=c.world.state.faces[card])
    await offer(c, CardShown(seat, card))
    await spend(c, Spending(seat, card, piles.discards(c.world.state.backs[card])))


def add_to_total(c: Context, side: Side, amount: int) -> None:
    c.encounter.bonuses.append(Bonus(side, amount, present(c.source)))
    c.world.log("log.bonus", side=side, n=amount)


def win_automatically(c: Context, side: Side) -> None:
    """Once cards are revealed. Of two such wins, the earlier in timing order prevails."""
    c.encounter.automatic_wins.append(AutomaticWin(c.seat, side, present(c.source)))
    c.world.log("log.automatic-win", side=side)


def end_encounter(c: Context, outcome: Outcome, *, successful: bool = False) -> None:
    """Go on to Resolution with this outcome, as soon as the present effect is done."""
    c.encounter.outcome = outcome
    c.encounter.successful = successful
    c.encounter.skip_to = Phase.RESOLUTION


def queue_encounter(c: Context, offense: Seat, defense: Seat | None, starts_at: Phase) -> Encounter:
    """An extra encounter after this one. Given a defense, it draws no destiny card."""
    extra = Encounter(offense, of_turn=0, starts_at=starts_at, defense=defense)
    upcoming = c.world.state.upcoming
    upcoming.insert(sum(each.of_turn == 0 for each in upcoming), extra)
    return extra


def postpone_encounter(c: Context) -> None:
    """Break off this encounter. It starts afresh after the extra ones."""
    broken = c.encounter
    broken.interrupted = True
    c.world.state.upcoming.append(Encounter(broken.offense, broken.of_turn))
    end_encounter(c, "none")
