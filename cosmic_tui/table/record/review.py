"""How the chances to win went through a finished game, judged from its recorded boards."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from operator import itemgetter

import msgspec

from cosmic_tui.bots.review import chances_to_win
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.public.views import EncounterView, View
from cosmic_tui.table.protocol import Chances, Review, TurningPoint
from cosmic_tui.table.record.boards import Board, boards_in
from cosmic_tui.table.record.history import Step

TURNING_POINTS = 3


def review(rules: Rulebook, steps: Sequence[Step]) -> Review:
    """Nothing of it is saved, so every save has one, and it is always today's judgement."""
    chances: dict[int, list[int]] = {}
    encounters: list[TurningPoint] = []
    boards = list(boards_in(steps))
    numbers = accumulate(map(_encounter_of, boards), max)
    for number, group in groupby(zip(numbers, boards, strict=True), itemgetter(0)):
        during = [board for _, board in group]
        if not number:
            continue
        if not chances and during[0].known:
            chances[number - 1] = _percent(rules, _view(during[0]))
        if during[-1].known:
            last = _view(during[-1])
            chances[number] = _percent(rules, last)
            encounters.append(_turning_point(number, during[0].lines, last.encounter))
    chances[max(chances, default=0)] = _percent(rules, _view(boards[-1]))

    def swing(point: TurningPoint) -> int:
        before, after = chances[point.encounter - 1], chances[point.encounter]
        return sum(abs(now - then) for then, now in zip(before, after, strict=True))

    judged = [point for point in encounters if point.encounter - 1 in chances]
    greatest = sorted(filter(swing, judged), key=swing, reverse=True)[:TURNING_POINTS]
    return Review(
        [Chances(number, percent) for number, percent in chances.items()],
        [point for point in judged if point in greatest],
    )


def _encounter_of(board: Board) -> int:
    """What is done at the start of a turn goes with the encounter that follows."""
    number: int = board.view["encounter"]["number"] if board.view["encounter"] else 0
    return number + int(board.view["phase"] == Phase.START_TURN)


def _view(board: Board) -> View:
    return msgspec.convert(board.view, View, str_keys=True)


def _percent(rules: Rulebook, view: View) -> list[int]:
    return [round(100 * share) for share in chances_to_win(rules, view)]


def _turning_point(number: int, line: int, met: EncounterView | None) -> TurningPoint:
    if met is None or met.number != number:
        return TurningPoint(number, line, [], None)
    leaders = [seat for seat in (met.offense.leader, met.defense.leader) if seat is not None]
    return TurningPoint(number, line, leaders, met.outcome)
