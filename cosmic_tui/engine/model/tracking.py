"""What onlookers can tell of a hand when cards leave it.

One who does not see which card left loses sight of each that it could have been, and keeps a
`Doubt`. All of this goes by faces and backs, never by handles, so it holds only what they could
have worked out for themselves.
"""

from collections.abc import Iterable

from cosmic_tui.engine.model.piles import Pile
from cosmic_tui.engine.model.state import NOBODY, Doubt, State


def seen_leaving(state: State, card: int, pile: Pile, who: int) -> None:
    """Whoever knew of one such card in that pile takes the one shown to be it."""
    known, look = state.known, _look(state, card)
    unaware = who & ~known[card]
    for twin in state.piles[pile]:
        if known[twin] & unaware and _look(state, twin) == look:
            mistaken = known[twin] & unaware
            known[twin] ^= mistaken
            unaware ^= mistaken
    _account_for(state, card, pile, unaware)


def unseen_leaving(
    state: State, card: int, hand: Pile, who: int, alike: Iterable[int], *, laid: bool
) -> None:
    """For them it could have been any of `alike`. One that is `laid` can be followed."""
    known, cards = state.known, [card, *alike]
    knowing = NOBODY
    for each in cards:
        knowing |= known[each] & who
    for eye in (1 << bit for bit in range(knowing.bit_length()) if knowing >> bit & 1):
        looks = sorted(_look(state, each) for each in cards if known[each] & eye)
        state.doubts.append(Doubt(hand, eye, looks, [], lost=False))
    for each in cards:
        known[each] &= ~who
    for doubt in state.doubts:
        if doubt.hand == hand and doubt.who & who:
            doubt.laid += [card] * laid
            doubt.lost |= not laid


def shown(state: State, card: int, pile: Pile, who: int) -> None:
    """They are about to see that card, which lies in that pile."""
    _account_for(state, card, pile, who & ~state.known[card])
    look = _look(state, card)
    for doubt in state.doubts:
        if card in doubt.laid and doubt.who & who:
            doubt.laid.remove(card)
            if look in doubt.cards:
                doubt.cards.remove(look)


def taken_away(state: State, card: int, pile: Pile) -> None:
    """A laid card that they never saw has gone to that pile."""
    for doubt in state.doubts:
        if card in doubt.laid:
            doubt.laid.remove(card)
            doubt.lost |= pile != doubt.hand


def settle(state: State) -> None:
    """Where every card that left has been seen, the rest are known again."""
    known = state.known
    for doubt in state.doubts:
        unknown = [card for card in state.piles[doubt.hand] if not known[card] & doubt.who]
        if not (doubt.laid or doubt.lost):
            for card in unknown:
                if (look := _look(state, card)) in doubt.cards:
                    doubt.cards.remove(look)
                    known[card] |= doubt.who
            doubt.cards.clear()
        elif not unknown:
            doubt.cards.clear()
    state.doubts = [doubt for doubt in state.doubts if doubt.cards]


def _account_for(state: State, card: int, hand: Pile, who: int) -> None:
    """A card that they now see may be one that they were in doubt of."""
    look = _look(state, card)
    for doubt in sorted(state.doubts, key=lambda doubt: doubt.lost):
        if doubt.hand == hand and doubt.who & who and look in doubt.cards:
            doubt.cards.remove(look)
            who &= ~doubt.who


def _look(state: State, card: int) -> tuple[str, str]:
    return state.faces[card], state.backs[card]
