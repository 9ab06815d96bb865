"""The one owner of what a table remembers about interrupts. `docs/interrupts.md` has the rules.

The game runs on through people's chances and notes them. Before it shows something hidden it
stands still for a key from everyone who is not stopped in private. Wait goes back to a chance.
"""

import copy
from typing import NamedTuple

from cosmic_tui.catalog.schema import Card
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.book import contents
from cosmic_tui.engine.book.abilities import FROM_HAND
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model.state import SPECTATOR, eyes
from cosmic_tui.engine.public.decisions import PASS, Beat, Decision
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.table.interrupts.memory import Memory, Passing
from cosmic_tui.table.interrupts.reach import Chance, Taken
from cosmic_tui.table.interrupts.stakes import Weight
from cosmic_tui.table.interrupts.stops import card_of, optional
from cosmic_tui.table.match import Bookmark, Match
from cosmic_tui.table.protocol import CHORES, Choices, StopRule
from cosmic_tui.table.questions import public_part
from cosmic_tui.table.seating import Seating

# Answers that close nothing, and are asked again if a Wait goes back past them.
ASKED_AGAIN = (
    *CHORES,
    "ask.lose",
    "ask.surrender",
    "ask.rewards",
    "ask.second",
    "technology.go-on",
)


class Step(NamedTuple):
    """What one move of the engine lets people see."""

    seen: int  # who is shown something hidden, as a mask of `State.known`
    told: bool  # it adds to the log


class Look(NamedTuple):
    """A chance that has gone by, with the game as it stood."""

    chance: Chance
    game: Game
    told: int  # how long the log was then

    @property
    def decision(self) -> Decision:
        return self.game.decisions[0]


class Interrupts:
    def __init__(self, match: Match, seating: Seating, memory: Memory) -> None:
        self._match = match
        self._seating = seating
        self._standing, self._passing = memory.standing, memory.passing
        chances = self._passing.reach.chances
        self._bookmarks = match.retrace({chance.id: chance.seat for chance in chances})
        self._looks: dict[Seat, Look] = {}
        self.called = self.callers  # at the latest Wait, those who have looked too
        self._passing.reach.keep(set(self._bookmarks), seating.people)
        if not self._passing.reach.windows:
            self._note_window()

    # Saving and going back

    @property
    def memory(self) -> Memory:
        return Memory(self._standing, self._passing)

    def put_by(self) -> Passing:
        return copy.deepcopy(self._passing)

    def put_back(self, passing: Passing) -> None:
        """The game has gone back to where that was put by."""
        self._passing, self._looks = passing, {}
        passing.reach.after_an_undo()
        passing.reach.keep(set(self._bookmarks), self._in_person)
        if not passing.reach.windows:
            self._note_window()

    # Each player's choices

    def choices(self, seat: Seat) -> Choices:
        return self._standing.choices.get(seat, Choices())

    def choose(self, seat: Seat, choices: Choices) -> None:
        self._standing.choices[seat] = choices

    def rules(self, seat: Seat) -> dict[str, StopRule]:
        return dict(self._standing.rules.get(seat, {}))

    def set_rule(self, seat: Seat, card: str, rule: StopRule) -> None:
        rules = self._standing.rules.setdefault(seat, {})
        rules.pop(card, None)
        if rule != "ask":
            rules[card] = rule

    def is_armed(self, seat: Seat) -> bool:
        return seat in self._passing.stops.armed and not self.shares(seat)

    def arm(self, seat: Seat, *, armed: bool) -> None:
        self._passing.stops.arm(seat, armed=armed)

    def hush(self, shown: Decision) -> None:
        self._passing.stops.hush(shown.seat, [card_of(option) for option in optional(shown)])

    # Who is asked what

    def keep_up(self) -> None:
        """Before each step: with the turn, and with who sits where."""
        state, standing = self._match.game.state, self._standing
        self._passing.stops.enter(state.turn.seat, state.encounters)
        self._passing.reach.keep(set(self._bookmarks), self._in_person)
        standing.sharing = [
            seat
            for seat in self._seating.people
            for holder in [self._seating.holder(seat)]
            if (holder.shared if holder else seat in standing.sharing)
        ]

    def shares(self, seat: Seat) -> bool:
        return seat in self._standing.sharing

    def leaves_to_the_game(self, decision: Decision) -> bool:
        return decision.prompt.key in CHORES and self.choices(decision.seat).chores

    def bar(self, window: Decision, public: Decision) -> dict[str, Weight]:
        """The options that stop the game, each if at least that much is at stake."""
        seat, stops = window.seat, self._passing.stops
        rules, alone = self.rules(seat), self._seating.alone
        if self.is_armed(seat) or (not alone and stops.asks_openly(public, rules)):
            return {option.id: Weight.NOTHING for option in window.options}
        if self.shares(seat):
            return {}
        bars = self._bars(window)
        return {
            option.id: bars[option.id]
            for option in window.options
            if option.id in bars
            and (self.choices(seat).stops or (alone and not option.secret) or option.card in rules)
        }

    def _bars(self, window: Decision) -> dict[str, Weight]:
        seat, match = window.seat, self._match
        stops, rules = self._passing.stops, self.rules(seat)
        return stops.bar(window, rules, match.view(seat), match.rules.catalog)

    def is_asked_openly(self, decision: Decision) -> bool:
        """Everyone can tell that this question comes, so its player may be named."""
        public = public_part(decision)
        if not decision.window or public is None:
            return not decision.window
        return self._passing.stops.asks_openly(public, self.rules(decision.seat))

    def pass_by(self, window: Decision) -> None:
        """This person is not asked in private, so Wait must be able to reach it."""
        if options := optional(window):
            cards = list(dict.fromkeys(map(card_of, options)))
            anytime = all(option.anytime for option in options)
            bars = self._bars(window)
            tempting = [card_of(each) for each in options if bars.get(each.id) is Weight.NOTHING]
            self._passing.reach.pass_by(window.id, window.seat, cards, tempting, anytime=anytime)
            self._bookmarks[window.id] = self._match.bookmark()

    # People's answers

    def give(self, decision: Decision, picks: list[str]) -> None:
        self._passing.answers[decision.id] = picks
        if decision.window:
            self._passing.stops.answered(decision, picks)

    def given(self, decision: Decision) -> list[str] | None:
        picks = self._passing.answers.get(decision.id)
        return picks if picks is not None and decision.allows(picks) else None

    def is_final(self, decision: Decision, picks: list[str]) -> bool:
        """Whether this answer of a person's is a point of no return."""
        if len(self._match.game.decisions) > 1:
            return False  # It is sealed until the others are in.
        if decision.window:
            return picks != [PASS]
        tells = any(decision.option(pick).futile for pick in picks)
        return tells or decision.prompt.key not in ASKED_AGAIN

    def answered(self, decision: Decision, picks: list[str], *, sealed: bool) -> None:
        """The engine has had this answer, whoever gave it."""
        self._passing.answers.pop(decision.id, None)
        first = sealed and decision.prompt.key == "ask.card"
        self._passing.laid = {decision.seat: decision.option(picks[0]).card} if first else {}

    @property
    def laid(self) -> dict[Seat, str | None]:
        return dict(self._passing.laid)

    # Points of no return

    @property
    def holds_answers(self) -> bool:
        """Someone is looking at their chances, or has been away while they went by."""
        return bool(self.callers or self.missed)

    @property
    def missed(self) -> list[Seat]:
        return [seat for seat in self._keyed if seat in self._passing.reach.missed]

    def keys_due(self) -> list[Seat]:
        """Who must go on by key before something hidden is shown. In company no hand decides it."""
        reach = self._passing.reach
        if self._seating.alone and not reach.chances:
            return []
        return [seat for seat in self._keyed if reach.windows and seat not in reach.waved]

    def shows(self, step: Step) -> bool:
        """What a player at a shared keyboard is dealt stays unseen until their curtain lifts."""
        own_screens = [seat for seat in self._in_person if not self.shares(seat)]
        return bool(step.seen & (SPECTATOR | eyes(*own_screens)))

    def holds_back(self, step: Step) -> bool:
        """After a call the game still runs on while nothing happens, to gather every chance."""
        if self.callers:
            return step.told or bool(step.seen)
        return self.shows(step) and bool(self.keys_due())

    def passes_unstopped(self, step: Step) -> bool:
        """The step would close chances of someone who is asked for no key."""
        stopped = len(self._keyed) < len(self._in_person)
        return stopped and bool(self._passing.reach.windows) and self.shows(step)

    def stepped(self, step: Step) -> None:
        if self.shows(step):
            self.close()
        elif dealt := [seat for seat in self._seating.people if step.seen & eyes(seat)]:
            self._passing.reach.deal_to(dealt)
        if step.seen & SPECTATOR:
            self._bookmarks.clear()  # No undo goes back past this either.
        self._note_window()

    def close(self) -> None:
        self._passing.reach.close()
        self._looks.clear()

    def go_on(self, seats: list[Seat]) -> None:
        self._passing.reach.wave(seats)

    def show_hand(self, seat: Seat, look: Look | None) -> None:
        """A frame is about to show this player their cards: as they are, or as they were."""
        self._passing.reach.show(seat, look.chance.stage if look else None)

    # Wait

    def call(self, seat: Seat) -> None:
        if not self.callers:
            self.called = []
        if seat not in self.called:
            self.called.append(seat)
        self._passing.reach.call(seat)

    @property
    def callers(self) -> list[Seat]:
        return list(self._passing.reach.calls)

    @property
    def looking(self) -> list[Seat]:
        return self._passing.reach.looking

    def hides_hand(self, seat: Seat) -> bool:
        return seat in self.callers and self._passing.reach.hides_hand(seat)

    def look(self, seat: Seat) -> Look | None:
        """The chance that this caller is to be offered next."""
        chance = self._passing.reach.next_chance(seat)
        if chance is None:
            return None
        if seat not in self._looks or self._looks[seat].chance != chance:
            bookmark = self._bookmarks[chance.id]
            game = self._match.game_at(bookmark)
            self._looks[seat] = Look(chance, game, bookmark.position.events + len(game.events))
        return self._looks[seat]

    def looked(self, seat: Seat, picks: list[str] | None = None) -> None:
        """The caller's answer to that chance, or their word that they have seen there is none."""
        look = self.look(seat)
        if look and picks and picks != look.decision.default:
            self._passing.reach.take(look.chance, picks[0])
        else:
            self._passing.reach.pass_on(seat)

    def give_up(self, seat: Seat, *, looked: bool) -> None:
        self._passing.reach.give_up(seat, looked=looked)

    def taken(self) -> tuple[Taken, Bookmark] | None:
        """The earliest chance that a caller took, once all of them have looked."""
        taken = None if self.callers else self._passing.reach.taken
        return (taken, self._bookmarks[taken.chance.id]) if taken else None

    def went_back(self) -> None:
        self.close()
        self._passing.answers, self._passing.laid = {}, {}

    # What a screen is told

    @property
    def moment(self) -> Message | None:
        return self._passing.reach.moment

    def closing(self) -> list[Card]:
        """The cards that the windows within reach are for: by the settings, and by no hand."""
        rules = contents.for_game(self._match.rules, self._match.game.state.settings)
        cards = (
            ability.card
            for window in self._passing.reach.windows
            for ability in rules.abilities
            if ability.event.__name__ == window and ability.origin in FROM_HAND
        )
        return [rules.catalog[card] for card in dict.fromkeys(cards)]

    def within_reach(self, viewer: Seat | None, seats: list[Seat]) -> list[str]:
        """The viewer's cards; on a public screen, unused powers that need a hidden card."""
        reach = self._passing.reach
        if viewer is not None:
            own = (each for each in reach.chances if each.seat == viewer and not each.anytime)
            return list(dict.fromkeys(card for chance in own for card in chance.cards))
        players = self._match.view(None).players
        face_up = {power.alien for s in seats for power in players[s].powers if power.working}
        for event in reversed(self._match.game.events):
            if event.message.key == "log.encounter":
                break
            if event.message.key == "log.uses-power":
                face_up.discard(str(event.message.values["card"]))
        cards = (
            ability.card
            for ability in self._match.rules.abilities
            if ability.secret and ability.card in face_up
            if ability.event.__name__ in reach.windows
        )
        return list(dict.fromkeys(cards))

    def tempting(self, viewer: Seat | None) -> list[str]:
        """Of the viewer's cards within reach, those that a stop would have been made for."""
        own = (c for c in self._passing.reach.chances if c.seat == viewer and not c.anytime)
        return list(dict.fromkeys(card for chance in own for card in chance.tempting))

    @property
    def _in_person(self) -> list[Seat]:
        return [seat for seat in self._seating.people if seat not in self._seating.lent]

    @property
    def _keyed(self) -> list[Seat]:
        return [s for s in self._in_person if self.shares(s) or not self.choices(s).stops]

    def _note_window(self) -> None:
        if opening := self._match.game.beat:
            absent = [seat for seat in self._keyed if seat in self._seating.absent]
            here = bool(self._seating.players)  # A table that has just been opened has nobody yet.
            reach = self._passing.reach
            excused = [seat for seat in self._keyed if self._is_own_play(seat, opening)]
            reach.open(opening.window, opening.prompt, absent if here else [], excused)

    def _is_own_play(self, seat: Seat, opening: Beat) -> bool:
        """Nobody is called for what they have just played, unless a super flare might follow."""
        company = not (self._seating.alone or self.shares(seat))
        return company and opening.by == seat and opening.window != SuperChance.__name__
