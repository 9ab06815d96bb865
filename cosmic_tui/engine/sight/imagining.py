"""Turning a game into another that one seat cannot tell from it."""

from collections.abc import Collection, Iterator

from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.engine.book.eligibility import allowed_aliens
from cosmic_tui.engine.combat import is_encounter_card
from cosmic_tui.engine.model import chance, piles
from cosmic_tui.engine.model.state import SPECTATOR, eyes
from cosmic_tui.engine.public.terms import SIDES, Phase, Seat
from cosmic_tui.engine.timing.context import by_the_rules, present
from cosmic_tui.engine.timing.offers import playable
from cosmic_tui.engine.world import World


def reshuffle_unknown(world: World, seat: Seat, seed: int) -> None:
    """The result depends only on the seed and on what the seat knows."""
    state = world.state
    exposures, own = state.exposures, eyes(seat)
    state.random = seed & chance.MASK
    _reseat_hidden_aliens(world, seat)
    by_back: dict[str, list[int]] = {}
    for name in sorted(state.piles):
        for card in state.piles[name]:
            if not state.known[card] & own:
                by_back.setdefault(state.backs[card], []).append(card)
    for back in sorted(by_back):
        _redeal(world, by_back[back])
    for doubt in state.doubts:
        doubt.who &= own | SPECTATOR
    state.doubts = [doubt for doubt in state.doubts if doubt.who]
    for mark in state.marks:
        might_be = world.rules.marks[mark.source, mark.name].might_be
        if might_be and not mark.known & own:
            [mark.data] = chance.sample(state, might_be(mark.data), 1)
    for other, player in enumerate(state.players):
        if other != seat:
            player.whims = chance.whims(seed, other)
    state.exposures = exposures
    world.imaginings += 1
    world.index_cards()


def _reseat_hidden_aliens(world: World, seat: Seat) -> None:
    state = world.state
    hidden = [power for power in state.powers if power.hidden and power.holder != seat]
    if not hidden:
        return
    seen = {power.alien for power in state.powers if not power.hidden or power.holder == seat}
    possible = [
        alien.id
        for alien in allowed_aliens(world.rules, state.settings)
        if alien.id not in seen and alien.setup is None
    ]
    for power, alien in zip(hidden, chance.sample(state, possible, len(hidden)), strict=False):
        power.alien = alien


def _needed_to_play(world: World, unknown: list[int]) -> Iterator[int]:
    """A main player who is yet to lay an encounter card is taken to hold one."""
    c = by_the_rules(world)
    for side in SIDES if world.state.phase is Phase.PLANNING else ():
        held = [] if c.played(side) else playable(world, present(c.leader(side)))
        if not any(is_encounter_card(c, card) for card in held if card not in unknown):
            yield from [card for card in held if card in unknown][:1]


def _kinds_laid(world: World, card: int, faces: list[str]) -> Collection[str]:
    """What a card that lies face down in the encounter could be, of those faces."""
    kind = world.entry(card).kind
    if kind not in ENCOUNTER_KINDS:
        return (kind,)
    main = any(each.card == card and each.main for each in world.state.encounter.played)
    kinds = ENCOUNTER_KINDS if main else ("attack", "negotiate")
    return kinds if any(world.rules.cards[face].kind in kinds for face in faces) else (kind,)


def _redeal(world: World, cards: list[int]) -> None:
    """Deal the faces of these cards among them afresh, each to a place where it could be."""
    state, entries, where = world.state, world.rules.cards, world.where
    faces = sorted(world.ids(cards))
    chance.shuffle(state, faces)
    dealt: dict[int, str] = {}

    def fitting(kinds: Collection[str]) -> Iterator[str]:
        return (face for face in faces if entries[face].kind in kinds)

    def deal(card: int, face: str) -> None:
        dealt[card] = face
        faces.remove(face)

    laid = {played.card for played in state.encounter.played}
    flares_aside = (piles.BOX, *piles.FRONTS) if state.phase is Phase.SETUP else (piles.BOX,)
    for card in cards:
        if where[card] in flares_aside and world.entry(card).kind == "flare":
            deal(card, next(fitting(["flare"])))
        elif card in laid:
            deal(card, next(fitting(_kinds_laid(world, card, faces))))
    unused = [card for card in cards if where[card] == piles.UNUSED_FLARES]
    seated_last = sorted(fitting(["flare"]), key=lambda face: entries[face].alien in world.power_of)
    for card, flare in zip(unused, seated_last, strict=False):
        deal(card, flare)
    for card in _needed_to_play(world, cards):
        if face := next(fitting(ENCOUNTER_KINDS), None):
            deal(card, face)
    # What was picked out above came first in the shuffle, which would bias the rest.
    chance.shuffle(state, faces)
    for card in cards:
        state.faces[card] = dealt[card] if card in dealt else faces.pop()
