"""Who speaks when. Games among bots and tables with people both come through here.

Bots have the floor only before a question that everyone knows is being asked, and they react at
the place in the log where the thing happened. So when a bot speaks tells of nobody's hand.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from cosmic_tui.bots.dice import mix
from cosmic_tui.bots.protocol import Sight
from cosmic_tui.bots.talking.reactions import STIRRING
from cosmic_tui.bots.talking.talker import Talker
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import IllegalAnswer
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.public.views import View
from cosmic_tui.talk.choices import Moment, choices
from cosmic_tui.talk.ledger import Ledger
from cosmic_tui.talk.lines import topic
from cosmic_tui.talk.remarks import PROPOSALS, Remark

FLOORS = ("ask.invite", "ask.card")
MOST_AT_A_FLOOR = 2  # remarks by one bot, its answers aside
TAKES = 5040  # any number of lines on a topic divides it

Voices = Mapping[Seat, Any]  # bots, which may have any of the methods of talk or none


def talks(bot: object) -> bool:
    return hasattr(bot, "speak") or hasattr(bot, "respond")


class Conversation:
    """It takes a game up where it stands. `banter` is whether bots react to what happens."""

    def __init__(
        self, game: Game, said: Iterable[Remark] = (), seed: int = 0, *, banter: bool = True
    ) -> None:
        self.ledger = Ledger(game.rules.cards, game.events, said)
        self.banter = banter
        self.game = game  # a table may put a copy in its place
        self._seed = seed
        self._opened = self.ledger.at if self._at_a_floor else None  # where it last was
        self._sights: dict[Seat, Sight] = {}
        self._public: View | None = None

    def go_on(self, voices: Voices) -> None:
        """Call whenever the game may have moved."""
        self.catch_up(voices)
        if self.floor_is_due:
            self.open_floor(voices)

    def catch_up(self, voices: Voices) -> None:
        events = self.game.events
        self._sights, self._public = {}, None
        for news in self.ledger.follow(events, len(events)):
            if self.banter and (news.verdicts or news.key in STIRRING):
                for seat, bot in voices.items():
                    if isinstance(bot, Talker) and (said := bot.react(news, self.sight(seat))):
                        self._note(said)

    @property
    def floor_is_due(self) -> bool:
        return self._opened != self.ledger.at and self._at_a_floor

    @property
    def _at_a_floor(self) -> bool:
        return any(asked.prompt.key in FLOORS for asked in self.game.unadvised[:1])

    def sight(self, seat: Seat) -> Sight:
        """Until the game moves."""
        if seat not in self._sights:
            self._sights[seat] = Sight(self.game, seat, self.ledger)
        return self._sights[seat]

    def choices(self, seat: Seat) -> list[Remark]:
        return choices(self.ledger, self._view(), seat)

    def _view(self) -> View:
        self._public = self._public or self.game.view(None)
        return self._public

    def say(self, remark: Remark, voices: Voices) -> None:
        """Bots answer at once. Raises `IllegalAnswer` unless it is among its speaker's choices."""
        if all(each.gist != remark.gist for each in self.choices(remark.by)):
            raise IllegalAnswer(f"{remark.act!r} cannot be said now")
        self._note(remark)
        if remark.act in PROPOSALS:
            self._gather_answers(remark, voices)
        elif remark.to is not None and remark.act in ("thanks", "threat") and self.banter:
            bot = voices.get(remark.to)
            if isinstance(bot, Talker) and (said := bot.retort(remark, self.sight(remark.to))):
                self._note(said)

    def open_floor(self, voices: Voices) -> None:
        """Whoever is about to decide speaks last."""
        self._opened = self.ledger.at
        seats, asked = self.game.seats, self.game.unadvised[0].seat
        for seat in (*seats[asked + 1 :], *seats[: asked + 1]):
            bot = voices.get(seat)
            for _ in range(MOST_AT_A_FLOOR):
                if bot is None or not hasattr(bot, "speak"):
                    break
                remark = bot.speak(self.choices(seat), self.sight(seat))
                if remark is None:
                    break
                if remark.by != seat:
                    raise IllegalAnswer("a bot speaks for its own seat")
                self.say(remark, voices)

    def _gather_answers(self, proposal: Remark, voices: Voices) -> None:
        moment = Moment(self.ledger, self._view())
        for seat, bot in voices.items():
            put = replace(proposal, to=seat)
            if hasattr(bot, "respond") and any(e.gist == put.gist for e in moment.awaiting(seat)):
                reply = bot.respond(put, self.sight(seat))
                if reply is None:
                    continue
                if reply.gist not in (put.yes().gist, put.no().gist):
                    raise IllegalAnswer("a proposal is answered with its yes() or its no()")
                self._note(reply)

    def _note(self, remark: Remark) -> None:
        """A speaker goes through all its lines on a topic before it repeats one."""
        about = topic(remark)
        before = sum(each.by == remark.by and topic(each) == about for each in self.ledger.remarks)
        self.ledger.hear(replace(remark, take=mix(self._seed, remark.by) % TAKES + before))
