"""What a replay asks of today's rules: the chances, `hard`'s advice, and playing on."""

from collections.abc import Iterator
from copy import deepcopy
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from cosmic_tui.bots.review import best_advice
from cosmic_tui.catalog.loading import load
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import PASS, Decision
from cosmic_tui.table.interrupts.memory import Memory, Passing
from cosmic_tui.table.interrupts.stops import Stops
from cosmic_tui.table.match import Match
from cosmic_tui.table.protocol import CHORES, Advice, Review, Scores
from cosmic_tui.table.record.history import Chapter, Past, race_of
from cosmic_tui.table.record.review import review
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.format import Stored, blamed_on
from cosmic_tui.table.saves.rebuilding import Given, Retelling, retell
from cosmic_tui.table.table import Table


class Moment(NamedTuple):
    """Just before an answer. Later ones are greater."""

    line: int  # of the log
    chapter: int = 0
    answer: int = 0


class SecondOpinion(NamedTuple):
    moment: Moment
    decision: Decision
    picks: list[str]  # as it was answered
    advice: Advice


class Hindsight:
    """Its methods are slow enough for a thread, and raise `SaveError`."""

    def __init__(self, path: Path, stored: Stored) -> None:
        self._path, self._stored = path, stored
        self._starts = [0, *accumulate(len(chapter.events) for chapter in stored.chapters)]
        self._retold: dict[int, Retelling] = {}

    def review(self) -> Review:
        with blamed_on(self._path):
            return review(self._rules, [step for each in self._chapters for step in each.steps])

    def second_opinion(self, since: Moment) -> SecondOpinion | None:
        """On a person's next real choice; where only bots played, on anyone's."""
        people = self._stored.body.setup.people
        for moment, given in self._answers(since):
            decision, picks = given.decision, given.picks
            is_theirs = decision.seat in people or not people
            if not is_theirs or decision.forced or decision.prompt.key in CHORES:
                continue
            with blamed_on(self._path):
                game = Game.restore(self._rules, given.position)
                asked = next(each for each in game.decisions if each.id == decision.id)
                advice = Advice(*best_advice(self._rules, game, asked))
            if not (asked.window and picks == advice.picks == [PASS]):
                return SecondOpinion(moment, asked, picks, advice)
        return None

    def taken_up(self, since: Moment) -> Table | None:
        """A table, not yet saved, at the next question. None if the game ends without one."""
        moment, given = next(self._answers(since), (None, None))
        if not (moment and given):
            return None
        body = self._stored.body
        with blamed_on(self._path):
            match = self._match_at(moment)
        said_before = min(moment.line, len(match.game.events))
        talk = replace(body.talk, remarks=[r for r in body.talk.remarks if r.at < said_before])
        # The table might pass this chance for its player, as it may have done then.
        seat = given.decision.seat
        stops = Stops(armed=[seat] if given.decision.window and seat in body.setup.people else [])
        return Table(
            match,
            replace(body.setup, coached=False, played_on=True),
            bot_seed=body.bot_seed,
            memory=Memory(deepcopy(body.interrupts.standing), Passing(stops)),
            talk=talk,
            cards=body.cards,
        )

    @cached_property
    def _rules(self) -> Rulebook:
        return rulebook(load(self._stored.body.cards))

    @cached_property
    def _chapters(self) -> list[Chapter]:
        return self._stored.reworded(self._rules.catalog)

    def _answers(self, since: Moment) -> Iterator[tuple[Moment, Given]]:
        """From there on, for as long as today's rules follow the record."""
        for chapter, (start, end) in enumerate(pairwise(self._starts)):
            if end < since.line:
                continue
            retold, line = self._retell(chapter), start - 1
            for number, given in enumerate(retold.rerun.given):
                if given.told not in retold.old_of:
                    break
                line = start + retold.old_of[given.told]
                if (moment := Moment(line, chapter, number)) >= since and given.recorded:
                    yield moment, given
            if not retold.arrived and end > since.line:
                raise SaveError("save-other-rules", self._path, first=line + 1, last=end - 1)

    def _retell(self, chapter: int) -> Retelling:
        if chapter not in self._retold:
            chapters, last = self._stored.chapters, self._stored.body.position.checkpoint
            end = [*(each.checkpoint for each in chapters), last][chapter + 1]
            with blamed_on(self._path):
                reworded = self._chapters[chapter].events
                self._retold[chapter] = retell(self._rules, chapters[chapter], reworded, end)
        return self._retold[chapter]

    def _match_at(self, moment: Moment) -> Match:
        """Earlier chapters stand as they were recorded, and this one is played again."""
        earlier, chapter = self._chapters[: moment.chapter], self._chapters[moment.chapter]
        start = Scores(0, [0] * len(self._stored.body.setup.sitters))
        race = list(race_of(earlier)[-1:]) or [start]
        blank = replace(chapter, answers=[], events=[], steps=[], race=race)
        packed = self._stored.packed[: moment.chapter + 1]
        past = Past.resumed(self._rules.catalog, [*earlier, blank], packed)
        events = [event for each in earlier for event in each.events]
        match = Match(
            self._rules, Game.restore(self._rules, past.opening, events, beats=True), past
        )
        answers = self._retell(moment.chapter).rerun.given[: moment.answer]
        # Questions that were open together are all asked again, or half a deal would stand.
        while answers and answers[-1].others_open:
            answers.pop()
        for given in (*answers, None):
            while match.game.beat:
                match.go_on()
            if given:
                match.answer(given.decision.answer(*given.picks))
        return match
