"""Bots at work, on another thread, so that the event loop goes on serving other tables."""

from collections.abc import Callable, Collection

from cosmic_tui.bots import Bot, Reply, Sight, make_bot
from cosmic_tui.bots.talking.conversation import Voices
from cosmic_tui.bots.temperament import character_of
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.public.views import Preview
from cosmic_tui.table.aside import aside
from cosmic_tui.table.casting import Cast
from cosmic_tui.table.haggling import MOST_ROUNDS, Haggle
from cosmic_tui.table.interrupts.advice import at_a_chance, at_a_question
from cosmic_tui.table.interrupts.stakes import Rehearsal, rehearse
from cosmic_tui.table.match import Match
from cosmic_tui.table.protocol import Advice, Review, Stake
from cosmic_tui.table.record.review import review
from cosmic_tui.table.setup import Setup
from cosmic_tui.talk.cast import CAST
from cosmic_tui.talk.ledger import Ledger


class Thinkers:
    """The game must stand still until a call returns. A fault here is reported, never fatal."""

    def __init__(
        self, match: Match, seed: int, report: Callable[[Exception], None], setup: Setup, cast: Cast
    ) -> None:
        self._match = match
        self.seed = seed
        self._report = report
        self._setup = setup
        self.cast = cast
        self.ledger: Ledger | None = None  # the table's talk keeps it up to date
        self._bots: dict[tuple[Seat, str], Bot] = {}
        self._advice: dict[Seat, tuple[object, Advice]] = {}
        self._rehearsed: dict[Seat, tuple[Decision, dict[str, Rehearsal]]] = {}
        self._review: list[Review | None] = []

    def voices(self) -> Voices:
        """The bots that talk. One that plays a lent seat keeps its promises, and makes none."""
        return {seat: self._bot(seat, self._setup.sitters[seat].bot or "") for seat in self.cast}

    async def answer(self, decision: Decision, level: str) -> list[str]:
        try:
            bot, sight = self._seat(decision.seat, level)
            picks = await aside(bot.answer, decision, sight)
            decision.check(picks)
        except Exception as error:
            self._report(error)
            return decision.default
        return picks

    async def reply(self, haggle: Haggle, seat: Seat, level: str) -> Reply:
        decision = haggle.decisions[seat]
        offer = list(haggle.terms) or None
        try:
            bot, sight = self._seat(seat, level)
            reply = await aside(bot.haggle, decision, sight, offer, haggle.number)
            decision.check((offer if reply.accept else reply.counter) or [])
        except Exception as error:
            self._report(error)
            return Reply(False, None, None)
        return reply

    async def advice(self, decision: Decision, haggle: Haggle | None, level: str) -> Advice:
        said = self.ledger and len(self.ledger.remarks)
        key = (self._match.version, decision.id, haggle and haggle.number, said, level)
        known = self._advice.get(decision.seat)
        if known is None or known[0] != key:
            if haggle:
                advice = await self._on_deal(decision.seat, haggle, level)
            else:
                advice = await self._on_question(decision, level)
            known = self._advice[decision.seat] = (key, advice)
        return known[1]

    async def rehearse(
        self, game: Game, window: Decision, options: Collection[str]
    ) -> dict[str, Rehearsal]:
        """`game` stands at that window: it is the table's own, or a copy of an earlier moment."""
        if self._rehearsed.get(window.seat, (None,))[0] is not window:
            self._rehearsed[window.seat] = window, {}
        known = self._rehearsed[window.seat][1]
        if new := [option for option in options if option not in known]:
            try:
                known |= await aside(rehearse, game, window, new)
            except Exception as error:
                self._report(error)
        return {option: known[option] for option in options if option in known}

    async def weigh(
        self, game: Game, window: Decision, level: str
    ) -> tuple[Advice, dict[str, Stake]]:
        """A bot's advice at a chance, in the light of what is at stake."""
        rehearsed = await self.rehearse(game, window, [option.id for option in window.options])
        if game is self._match.game:
            advice = await self.advice(window, None, level)
        else:
            advice = await self._on_question(window, level, game)
        stakes = {option: each.stake for option, each in rehearsed.items() if each.stake}
        view, cards = game.view(window.seat), game.rules.cards
        return at_a_chance(advice, window, view, rehearsed, cards), stakes

    async def review(self) -> Review | None:
        """Of the finished game. It is tried once."""
        if not self._review:
            rules, past = self._match.rules, self._match.past
            try:
                self._review = [await aside(lambda: review(rules, past.all_steps()))]
            except Exception as error:
                self._report(error)
                self._review = [None]
        return self._review[0]

    def previews(self, decision: Decision) -> dict[str, Preview]:
        """What each attack on offer would total."""
        if decision.window or decision.kind != "one":
            return {}
        game = self._match.game
        try:
            return {
                option.id: preview
                for option in decision.options
                if option.card and (preview := game.preview(decision.seat, option.card))
            }
        except Exception as error:
            self._report(error)
            return {}

    async def _on_question(
        self, decision: Decision, level: str, game: Game | None = None
    ) -> Advice:
        try:
            bot, sight = self._seat(decision.seat, level, game)
            advice = await aside(bot.advise, decision, sight)
            decision.check(advice.picks)
        except Exception as error:
            self._report(error)
            return Advice(decision.default, message("table.advice-none"))
        own = Advice(list(advice.picks), advice.reason)
        return own if decision.window else at_a_question(own, decision, sight.view)

    async def _on_deal(self, seat: Seat, haggle: Haggle, level: str) -> Advice:
        reply = await self.reply(haggle, seat, level)
        if reply.accept:
            return Advice(haggle.terms, reply.reason or message("table.advice-accept"))
        if reply.counter and haggle.number <= 2 * MOST_ROUNDS:
            return Advice(reply.counter, reply.reason or message("table.advice-offer"))
        return Advice([], reply.reason or message("table.advice-refuse"))

    def _seat(self, seat: Seat, level: str, game: Game | None = None) -> tuple[Bot, Sight]:
        sight = Sight(game, seat) if game else Sight(self._match.game, seat, self.ledger)
        return self._bot(seat, level), sight

    def _bot(self, seat: Seat, level: str) -> Bot:
        """On a person's behalf it never lies."""
        if (seat, level) not in self._bots:
            honest = character_of(seat, self.seed)._replace(lies=0.0, spite=1.0)
            character = CAST[self.cast[seat]] if seat in self.cast else honest
            rules, people = self._match.rules, self._setup.people
            self._bots[seat, level] = make_bot(level, rules, seat, self.seed, character, people)
        return self._bots[seat, level]
