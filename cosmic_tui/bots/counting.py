"""Which encounter card a main player is likely to lay."""

from collections import Counter
from collections.abc import Iterator

from cosmic_tui.bots.board import Board
from cosmic_tui.bots.lineup import Lineup, would_win
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card
from cosmic_tui.engine.context import present
from cosmic_tui.engine.terms import SIDES, Side
from cosmic_tui.engine.views import CardView, View

# How readily a card of each class is played, where nothing has been fitted.
USUAL_HABITS = {
    "negotiate": 0.7,
    "morph": 1.3,
    "attack-to-5": 0.5,
    "attack-to-8": 0.8,
    "attack-to-12": 1.3,
    "attack-to-19": 1.7,
    "attack-high": 2.0,
}
BALANCES = {"behind": -4, "level": 1, "ahead": 6}  # the offense leads by at most so many ships
SMALL_HAND = 5
ENCOUNTER_SHARE = 2 / 3  # of the cards in a hand

Odds = dict[str, float]  # by card id


def card_class(card: Card) -> str:
    if card.kind != "attack":
        return card.kind
    return next((f"attack-to-{top}" for top in (5, 8, 12, 19) if card.value <= top), "attack-high")


def occasion(board: Board, lineup: Lineup) -> str:
    """Players choose by whether the game is at stake, and by how the ships compare."""
    lead = lineup.lead()
    balance = next((name for name, top in BALANCES.items() if lead <= top), "far-ahead")
    return f"{'decisive' if would_win(board, lineup) else 'ordinary'}-{balance}"


def habit_key(board: Board, side: Side, now: str) -> str:
    """A small hand has been picked over, and leaves less choice."""
    held = len(board.view.players[present(board.encounter.side(side).leader)].hand)
    return f"{side}-{now}-{'small' if 0 < held <= SMALL_HAND else 'large'}"


def unseen(view: View, deck: Counter[str]) -> Counter[str]:
    """The encounter cards that are in no place where this seat has seen them."""
    seen = Counter(card.face for card in _cards_in_view(view) if card.back == "cosmic")
    seen.update(view.decks["cosmic"].discards)
    seen.update(view.removed_cards)
    return +Counter({face: copies - seen[face] for face, copies in deck.items()}) or +deck


def _cards_in_view(view: View) -> Iterator[CardView]:
    for player in view.players:
        yield from player.hand
        yield from player.front
        for power in player.powers:
            yield from power.pile.cards if power.pile else ()
    for planet in view.planets:
        for pile in planet.piles:
            yield from pile.cards
    for side in SIDES if view.encounter and not view.encounter.outcome else ():
        yield from (played.card for played in present(view.encounter).side(side).cards)


class Guesses:
    """One who `counts` allows for the cards that are gone, and for those seen in a hand."""

    def __init__(self, board: Board, *, counts: bool) -> None:
        self.board = board
        self.counts = counts
        deck = board.evaluation.deck
        self.pool = unseen(board.view, deck) if counts else deck
        self._odds: dict[tuple[Side, str], Odds] = {}

    def odds(self, side: Side, now: str) -> Odds:
        if (side, now) not in self._odds:
            self._odds[side, now] = self._guess(side, now)
        return self._odds[side, now]

    def _guess(self, side: Side, now: str) -> Odds:
        board, cards = self.board, self.board.evaluation.cards
        team = board.encounter.side(side)
        for played in team.cards:
            face = played.claimed or played.card.face
            if played.main and face and cards[face].kind in ENCOUNTER_KINDS:
                return {face: 1.0}
        habits = board.evaluation.weights.habits.get(habit_key(board, side, now), USUAL_HABITS)
        seat = present(team.leader)
        shown = [card for card in board.known(seat) if self.counts and card.kind in ENCOUNTER_KINDS]
        unknown = board.unknown(seat) * ENCOUNTER_SHARE if shown else 1.0
        each = unknown / self.pool.total()
        odds = {face: each * n * habits[card_class(cards[face])] for face, n in self.pool.items()}
        for card in shown:
            # The habits allow for good cards having gone already; one still held is likelier.
            odds[card.id] = odds.get(card.id, 0.0) + habits[card_class(card)] ** 2
        whole = sum(odds.values())
        return {face: weight / whole for face, weight in odds.items() if weight}
