"""A chapter played again under today's rules: for version 1's boards, and for hindsight."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game, Position
from cosmic_tui.engine.public.decisions import PASS, Answer, Decision
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.views import View
from cosmic_tui.table.record.history import Chapter
from cosmic_tui.table.record.refitting import answer_again
from cosmic_tui.table.record.strict import spelled_out

Script = list[list[str]]  # the picks of each answer still to be given
REACH = 20  # how far an answer or a line may have moved, and how far a mend is tried
MOST_MENDS = 40  # in one chapter


class Given(NamedTuple):
    """An answer, with the game as it stood before it."""

    told: int  # lines, since the checkpoint
    position: Position
    decision: Decision
    picks: list[str]
    others_open: bool
    recorded: bool  # and not made up for a question that is new


class Rerun:
    """A game from a checkpoint, with its board whenever the log has grown."""

    def __init__(self, rules: Rulebook, checkpoint: bytes) -> None:
        self.game = Game.restore(rules, Position(checkpoint, [], 0), beats=True)
        self.boards = {len(self.game.events): self.board}
        self.given: list[Given] = []

    @property
    def board(self) -> View:
        return self.game.view(None, open_hands=True)

    def answer(self, answer: Answer) -> None:
        self.game.answer(answer)
        self._look()

    def go_on(self) -> None:
        self.game.go_on()
        self._look()

    def table_at_next_question(self) -> object:
        while not (self.game.unadvised or self.game.over):
            self.go_on()
        board = self.board
        hands = [(sorted(str(card.face) for card in p.hand), p.warp) for p in board.players]
        return board.phase, board.turn, board.planets, board.decks, hands

    def _look(self) -> None:
        if len(self.game.events) not in self.boards:
            self.boards[len(self.game.events)] = self.board


class Retelling(NamedTuple):
    rerun: Rerun
    old_of: dict[int, int]  # by how many lines have been told today: how many of the old ones
    arrived: bool  # at the next checkpoint's table
    last_board: View


def retell(rules: Rulebook, chapter: Chapter, reworded: Sequence[Event], end: bytes) -> Retelling:
    """Its `old_of` reaches as far as the rerun can be trusted.

    If today's rules reach the next checkpoint's table, every board is trusted, however they tell
    it. If not, boards are trusted up to the first old line that they should tell and do not.
    """
    rerun, following = Rerun(rules, chapter.checkpoint), Rerun(rules, end)
    last_board = following.board
    # Questions that were open together were answered in any order.
    answers = sorted(chapter.answers, key=lambda answer: answer.decision)
    arrived = False
    # A fault of today's in an old encounter must cost its boards, and not the game.
    with suppress(Exception):
        _follow(rules, rerun, [answer.picks for answer in answers])
        arrived = rerun.table_at_next_question() == following.table_at_next_question()
    old_of = {0: 0}
    then, today = _gists(chapter.events, rerun.game.events)
    alignment = SequenceMatcher(None, then, today, autojunk=False).get_opcodes()
    added = [at for kind, _, _, *new in alignment if kind != "equal" for at in range(*new)]
    for kind, old, old_end, new, new_end in alignment:
        moved = [today[at] for at in added if abs(at - new) < REACH]
        untold = [at for at in range(old, old_end) if then[at] not in moved]
        if (
            kind != "equal"
            and not arrived
            and any(reworded[at] == chapter.events[at] for at in untold)
        ):
            break
        for told in range(1, new_end - new + 1):
            old_of[new + told] = old_end if new + told == new_end else min(old + told, old_end)
    return Retelling(rerun, old_of, arrived, last_board)


def boards_of(
    rules: Rulebook, chapter: Chapter, reworded: Sequence[Event], end: bytes
) -> Iterator[tuple[int, View | None]]:
    """Each with how many of the chapter's lines it follows."""
    rerun, old_of, arrived, last_board = retell(rules, chapter, reworded, end)
    done = -1
    for told, board in rerun.boards.items():
        if done < old_of.get(told, -1) < len(reworded):
            done = old_of[told]
            yield done, board
    if not arrived and done < len(reworded) - 1:
        yield len(reworded) - 1, None
    yield len(reworded), last_board


def _follow(rules: Rulebook, rerun: Rerun, script: Script) -> None:
    """Where a question has come, gone or moved, it takes the mend after which most still fits."""
    game, mends, made_up = rerun.game, 0, None
    while script and not game.over and mends < MOST_MENDS:
        if not game.unadvised:
            rerun.go_on()
        elif (asked := game.unadvised[0]).allows(script[0]):
            picks, others_open = script.pop(0), len(game.unadvised) > 1
            before = len(game.events), game.position()
            rerun.given.append(Given(*before, asked, picks, others_open, picks is not made_up))
            rerun.answer(asked.answer(*picks))
        else:
            mends += 1
            ways = [script[1:]] if script[0] == [PASS] else []
            made_up = [PASS] if asked.allows([PASS]) else game.decisions[0].default
            ways.append([made_up, *script])
            moved = [at for at, picks in enumerate(script[:REACH]) if asked.allows(picks)]
            ways += [[script[at], *script[:at], *script[at + 1 :]] for at in moved[:2]]
            left = [_left_over(rules, game, way, len(script) - REACH) for way in ways]
            if min(left) >= len(script):
                return
            script = ways[left.index(min(left))]


def _left_over(rules: Rulebook, game: Game, script: Script, enough: int) -> int:
    trial = _Trial(Game.restore(rules, game.position()))
    left = len(script)
    while left > max(enough, 0) and answer_again(trial, script[-left], lambda _: True):
        left -= 1
    return left


class _Trial:
    def __init__(self, game: Game) -> None:
        self.game, self.answer, self.go_on = game, game.answer, game.go_on


def _gists(old: Sequence[Event], new: Sequence[Event]) -> tuple[list[str], list[str]]:
    """Two lines are the same if their keys are, and the values that both releases give."""
    shared: dict[str, set[str]] = {}
    for said in (event.message for event in (*old, *new)):
        shared[said.key] = shared.get(said.key, set(said.values)) & said.values.keys()

    def gist(event: Event) -> str:
        said = event.message
        # Spelled out, as a tuple among the values comes back from a file as a list.
        return repr((said.key, [spelled_out(said.values[n]) for n in sorted(shared[said.key])]))

    return [*map(gist, old)], [*map(gist, new)]
