"""A recorded game as choices to fit: who won, which card was laid, how an encounter ended."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from cosmic_tui.bots.fitting.recording import Fight, Invitation, Lull, Record
from cosmic_tui.bots.model import aftermath, endings, joining
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.evaluation import (
    LATE,
    Evaluation,
    board_features,
    card_features,
    hand_features,
    lateness,
    power_features,
    rivals_of,
    skill_features,
)
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.lineup import present_lineup
from cosmic_tui.bots.model.weights import Features
from cosmic_tui.engine.public.terms import SIDES, Seat, other

IDLE = "idle"
A_CARD = 0.045  # about what one adds to a player's strength
MOST_CARDS = 5  # gained or lost; more is a new hand, and no power's doing


class Choice(NamedTuple):
    circumstances: Features
    options: list[Features]  # the traits of each
    head_starts: list[float]  # in log odds
    taken: int


def standings(record: Record, evaluation: Evaluation, *, open_hands: bool) -> Iterator[Features]:
    """Each player's features, at each lull."""
    for lull in record.lulls:
        board = Board(lull.open_hands if open_hands else lull.learners, evaluation, lull.heard)
        waits = board.waits(lull.successful)
        for seat, rivals in enumerate(rivals_of(board.standings, waits, board.company)):
            standing, known = board.standings[seat], board.known(seat)
            held = Counter(hand_features(known, board.unknown(seat)))
            for card in known:
                held.update(card_features(card))
            if standing.spare_homes >= 0:
                held.update(power_features(board.aliens(seat)))
            late = lateness(standing.needs, waits[seat])
            yield {
                **(skill_features(board.company) if seat == board.seat and record.learners else {}),
                **board_features(standing, waits[seat], rivals),
                **board.exposure(seat),
                **held,
                **{LATE + name: late * amount for name, amount in held.items()},
            }


def forecasts(fight: Fight, evaluation: Evaluation) -> Iterator[Forecast]:
    for view, heard in zip(fight.views, fight.hearsay, strict=True):
        board = Board(view, evaluation, heard)
        yield Forecast(board, present_lineup(board), fight.duel, counts=True)


def side_taken(invitation: Invitation, evaluation: Evaluation) -> Choice:
    board = Board(invitation.view, evaluation, invitation.heard)
    lineup, seat = present_lineup(board), board.seat
    options = [
        joining.traits(board, lineup, seat, side)
        | joining.heard(invitation.words, board, lineup, seat, side)
        for side in invitation.sides
    ]
    taken = [*invitation.sides, None].index(invitation.taken)
    return Choice(
        joining.circumstances(board, seat), [*options, {}], [0.0] * (len(options) + 1), taken
    )


def cards_laid(
    fight: Fight, foreseen: Sequence[Forecast], but_for: Seat | None
) -> Iterator[Choice]:
    """Each main player's, as the other could have foreseen it."""
    for watcher, forecast in zip(SIDES, foreseen, strict=True):
        habits, side = forecast.habits, other(watcher)
        now = forecast.occasion(habits.base)
        candidates = habits.candidates(side, now)
        faces, laid = [each.face for each in candidates], fight.laid.get(habits.base.leader(side))
        if laid in faces and habits.base.leader(side) != but_for:
            yield Choice(
                habits.circumstances(side, now),
                [each.traits for each in candidates],
                [log(each.copies) for each in candidates],
                faces.index(laid),
            )


def ways_ended(fight: Fight, foreseen: Sequence[Forecast]) -> Iterator[Choice]:
    """As each main player could have foreseen it, given both cards."""
    outcome = "talks" if fight.outcome in ("deal", "no-deal") else fight.outcome
    for forecast in foreseen if outcome in endings.ENDINGS else ():
        board, lineup = forecast.board, forecast.habits.base
        faces = [fight.laid.get(lineup.leader(side), "") for side in SIDES]
        if not all(face in board.evaluation.deck for face in faces):
            continue
        meeting = forecast.clash(*faces).meeting
        if not isinstance(meeting, str):
            meeting += endings.tilt(board, lineup, counts=True)
        yield Choice(
            endings.circumstances(board, lineup, forecast.occasion(lineup).decisive),
            [endings.traits(each, meeting) for each in endings.ENDINGS],
            [0.0] * len(endings.ENDINGS),
            endings.ENDINGS.index(outcome),
        )


def surprises(fight: Fight, forecast: Forecast, lull: Lull) -> Iterator[tuple[Features, float]]:
    """By seat: its ties to each power, and the strength that it gained beyond the plain rules.

    A feature is a cause and a trait. Those with no alien, or with no part in the encounter, only
    take up what would otherwise be put down to the others.
    """
    board, lineup, outcome = forecast.board, forecast.habits.base, fight.outcome
    if outcome is None or outcome not in (*SIDES, "deal", "no-deal"):
        return
    evaluation, expected = board.evaluation, forecast.by_the_rules(lineup, outcome).standings
    after = Board(lull.open_hands, evaluation)
    waits = after.waits(lull.successful)
    kinds = [evaluation.cards[face].kind for face in fight.laid.values()]
    usual = f"{outcome}{'-negotiate' * ('negotiate' in kinds)}"
    causes = [(f"{usual}-{side}", lineup.leader(side), side) for side in SIDES]
    rows: list[Features] = [
        {f"{usual} any": 1.0} | {f"{IDLE}:{alien} own": 1.0 for alien in board.working(seat)}
        for seat in board.seats
    ]
    for cause, holder, side in (*causes, *aftermath.causes(board, lineup, outcome)):
        for row, traits in zip(rows, aftermath.traits(board, lineup, holder, side), strict=True):
            row |= {f"{cause} {trait}": amount for trait, amount in traits.items()}
    for seat, rivals in enumerate(rivals_of(after.standings, waits, board.company)):
        then, now = (
            evaluation.board(each._replace(needs=max(1, each.needs)), waits[seat], rivals)[0]
            for each in (expected[seat], after.standings[seat])
        )
        cards = len(after.view.players[seat].hand) - len(board.view.players[seat].hand)
        yield rows[seat], now - then + A_CARD * max(-MOST_CARDS, min(MOST_CARDS, cards))
