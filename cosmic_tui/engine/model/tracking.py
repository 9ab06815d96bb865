"""What onlookers can tell of a hand when cards leave it.

One who does not see which card left loses sight of each that it could have been, and keeps a
`Doubt`. All of this goes by faces and backs, never by handles, so it holds only what they could
have worked out for themselves.
"""

from collections.abc import Container, Iterable
from operator import attrgetter

from cosmic_tui.engine.model.piles import TABLE, Pile
from cosmic_tui.engine.model.state import NOBODY, Doubt, State


def seen_leaving(state: State, card: int, pile: Pile, who: int) -> None:
    """Whoever knew of one such card in that pile takes the one shown to be it."""
    known, faces, backs = state.known, state.faces, state.backs
    unaware, face, back = who & ~known[card], faces[card], backs[card]
    for twin in state.piles[pile]:
        if faces[twin] == face and backs[twin] == back:
            mistaken = known[twin] & unaware
            known[twin] ^= mistaken
            unaware ^= mistaken
    if state.doubts:
        _account_for(state, card, pile, unaware)


def unseen_leaving(
    state: State, card: int, hand: Pile, who: int, alike: Iterable[int], *, laid: bool
) -> None:
    """For them it could have been any of `alike`. One that is `laid` can be followed."""
    known, cards = state.known, [card, *alike]
    knowing = NOBODY
    for each in cards:
        knowing |= known[each] & who
    if knowing:
        seen = sorted([(_look(state, each), known[each]) for each in cards if known[each] & who])
        while knowing:
            # Those who knew the very same cards as the first of them share one doubt.
            first, sharing = knowing & -knowing, knowing
            for _, seen_by in seen:
                sharing &= seen_by if seen_by & first else ~seen_by
            looks = [look for look, seen_by in seen if seen_by & first]
            state.doubts.append(Doubt(hand, sharing, looks, [], lost=False))
            knowing &= ~sharing
        for each in cards:
            known[each] &= ~who
    for doubt in [each for each in state.doubts if each.hand == hand and each.who & who]:
        _set_apart(state, doubt, who)
        doubt.laid += [card] * laid
        doubt.lost |= not laid


def shown(state: State, card: int, pile: Pile, who: int) -> None:
    """They are about to see that card, which lies in that pile."""
    if pile != TABLE:
        _account_for(state, card, pile, who & ~state.known[card])
    for doubt in [each for each in state.doubts if card in each.laid and each.who & who]:
        _set_apart(state, doubt, who)
        doubt.laid.remove(card)
        if (look := _look(state, card)) in doubt.cards:
            doubt.cards.remove(look)


def taken_away(state: State, card: int, pile: Pile) -> None:
    """A laid card that they never saw has gone to that pile."""
    for doubt in state.doubts:
        if card in doubt.laid:
            doubt.laid.remove(card)
            doubt.lost |= pile != doubt.hand


def settle(state: State, changed: Container[Pile]) -> None:
    """Where every card that left has been seen, the rest are known again.

    Cards have just come to, left or been shown in the `changed` piles.
    """
    known, any_settled = state.known, False
    for doubt in state.doubts:
        if not (doubt.laid or doubt.lost):
            for look in doubt.cards:
                unaware = doubt.who
                for card in state.piles[doubt.hand]:
                    if _look(state, card) == look:
                        known[card], unaware = known[card] | unaware, unaware & known[card]
            doubt.who = NOBODY
        elif doubt.hand in changed:
            sure = doubt.who  # who know the whole hand
            for card in state.piles[doubt.hand]:
                sure &= known[card]
            doubt.who ^= sure
        any_settled |= not (doubt.who and doubt.cards)
    if any_settled:
        state.doubts = [doubt for doubt in state.doubts if doubt.who and doubt.cards]


def _account_for(state: State, card: int, hand: Pile, who: int) -> None:
    """A card that they now see may be one that they were in doubt of."""
    if doubts := [doubt for doubt in state.doubts if doubt.hand == hand and doubt.who & who]:
        look = _look(state, card)
        for doubt in sorted(doubts, key=attrgetter("lost")):
            if doubt.who & who and look in doubt.cards:
                _set_apart(state, doubt, who)
                doubt.cards.remove(look)
                who &= ~doubt.who


def _set_apart(state: State, doubt: Doubt, who: int) -> None:
    """It is about to change for them alone, so any others get a copy, next to it."""
    if others := doubt.who & ~who:
        at = next(at for at, each in enumerate(state.doubts) if each is doubt)
        state.doubts.insert(
            at, Doubt(doubt.hand, others, doubt.cards[:], doubt.laid[:], doubt.lost)
        )
        doubt.who &= who


def _look(state: State, card: int) -> tuple[str, str]:
    return state.faces[card], state.backs[card]
