"""Setting up an encounter and playing it through the real engine.

    scene = play(red=offense("virus", ships=3, card="attack-10"), blue=defense(card="attack-12"))
    assert scene.totals == (30, 16)

Players are written as in a situation file (docs/situations.md); the target is the defense's first
planet. Whatever is in `does` must get done, unless `unused=True` is passed.

On the way the kit checks the invariants, and that the game can be restored and keeps its secrets
(properties.py). Each kind of question is put to those last two once in a run, so a failure shows
in the first test that meets it.
"""

from collections import defaultdict

from cosmic_tui.catalog.schema import LANGUAGES
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.effects import rulebook
from cosmic_tui.engine import checkpoints, invariants
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.public.terms import COLOURS, REMOVED, WARP, Phase
from cosmic_tui.engine.timing.victory import scores
from cosmic_tui.judge.directing import Director
from cosmic_tui.judge.format import Participant, Situation
from cosmic_tui.judge.staging import stage
from tests import properties

# Called with (game, decision) for every question that a test meets.
OBSERVERS = []
_CHECKED = set()  # features of questions


def _role(role, usual_card=None):
    def participant(alien=None, **fields):
        return Participant(role=role, alien=alien, **{"card": usual_card, **fields})

    return participant


offense = _role("offense", "attack-10")
defense = _role("defense", "attack-06")
offense_ally = _role("offense-ally")
defense_ally = _role("defense-ally")
bystander = _role(None)


def play(unused=False, **written):
    return Scene(**written).run(unused=unused)


class Scene:
    """A situation that is laid out and has not begun, so that a test can still change it.

    `answers` maps a topic (a prompt's key), or "colour topic", to a list of answers given in turn;
    each is a list of option ids. They come before the situation's own.
    """

    def __init__(self, answers=None, seed=0, rules=None, **written):
        players = {key: written.pop(key) for key in list(written) if key in COLOURS}
        situation = Situation(players=players, **written)
        self.game = stage(rules or rulebook(), situation, seed=seed)
        self._discretion = properties.Discretion(self.game)
        self.director = Director(self.game, situation)
        self.colours = list(players)
        self.answers = defaultdict(list, {key: list(each) for key, each in (answers or {}).items()})
        self.asked = []
        self.wordings = [Wording(self.game.rules.catalog, each, self.colours) for each in LANGUAGES]
        self._worded = 0
        self._resting = True
        self._left_as = None  # the state as the test was handed it, in mid-phase
        self._spoilt = None  # the checkpoint that does not have the test's own changes

    # Changing the layout

    def seat(self, colour):
        return self.colours.index(colour)

    def add(self, pile, *faces, back=piles.COSMIC, seen_by=EVERYONE):
        cards = [self.game.add_card(face, back, pile, seen_by) for face in faces]
        self.game.index_cards()
        return cards

    def clear(self, pile):
        for card in self.game.pile(pile):
            self.game.put(card, piles.BOX, None)

    def power(self, alien):
        return self.game.power_of[alien]

    # Playing

    def run(self, until=Phase.WRAP_UP, unused=False):
        """To the start of that phase: by default, to the end of the encounter."""
        self._play(until, lambda decision: False)
        left = {colour: does for colour, does in self.director.unused.items() if does}
        left |= {topic: answers for topic, answers in self.answers.items() if answers}
        assert unused or until is not Phase.WRAP_UP or not left, f"never done: {left}\n{self}"
        return self

    def until(self, topic, colour=None):
        """To the next question with that topic or window name, which is returned unanswered."""

        def wanted(decision):
            named = topic in (decision.prompt.key, decision.window)
            return named and colour in (None, self.colours[decision.seat])

        found = self._play(Phase.WRAP_UP, wanted)
        assert found, f"{topic} was never asked\n{self}"
        self._left_as = checkpoints.encode(self.game.state)
        return found

    def answer(self, decision, *picks):
        self._notice_changes()
        self._answer(decision, picks)
        self._left_as = checkpoints.encode(self.game.state)

    def _answer(self, decision, picks):
        if decision.kind == "name-card":
            self._discretion.named_aloud.update(picks)
        elif decision.window:  # a use in the guise of a card names that card
            self._discretion.named_aloud.update(
                each.partition(":")[0].partition("/")[2] for each in picks
            )
        self.game.answer(decision.answer(*picks))

    def _notice_changes(self):
        if self._left_as not in (None, checkpoints.encode(self.game.state)):
            self._spoilt = self.game.position().checkpoint
        self._left_as = None

    def _play(self, halt_at, wanted):
        game = self.game
        game.halt_at = halt_at
        self._notice_changes()
        if self._resting and not game.over:
            game.go_on()
        self._resting = False
        while True:
            self._check()
            for decision in game.decisions:
                if wanted(decision):
                    return decision
            if not game.decisions:
                self._resting = True
                return None
            self._answer(game.decisions[0], self._picks(game.decisions[0]))

    def _picks(self, decision):
        topic = decision.prompt.key
        for key in (f"{self.colours[decision.seat]} {topic}", topic):
            if self.answers.get(key):
                return self.answers[key].pop(0)
        return self.director.picks(decision)

    def _check(self):
        """Everything adds up, and everything said can be worded in both languages."""
        game = self.game
        invariants.check(game)
        for event in game.events[self._worded :]:
            self._discretion.check(event)
        said = [event.message for event in game.events[self._worded :]]
        self._worded = len(game.events)
        view = game.view(None)
        said += [mark.label for mark in view.marks]
        said += [
            a.label for side in ("offense", "defense") for a in view.encounter.side(side).addends
        ]
        for decision in game.decisions:
            if not any(decision is each for each in self.asked):
                self.asked.append(decision)
                said += [decision.prompt, *(option.label for option in decision.options)]
                self._check_properties(decision)
                for observe in OBSERVERS:
                    observe(game, decision)
        for wording in self.wordings:
            assert all(wording.text(each) for each in said)

    def _check_properties(self, decision):
        game = self.game
        features = properties.features(game, decision)
        if features <= _CHECKED or game.position().checkpoint == self._spoilt:
            return
        properties.check(game, decision)
        _CHECKED.update(features)

    # Looking

    @property
    def outcome(self):
        return self.game.state.encounter.outcome

    @property
    def totals(self):
        totals = self.game.state.encounter.totals
        return totals and (totals["offense"], totals["defense"])

    @property
    def winners(self):
        return [self.colours[seat] for seat in self.game.winners]

    @property
    def discards(self):
        return self.pile(piles.discards())

    def pile(self, name):
        return self.game.ids(self.game.pile(name))

    def hand(self, colour):
        return sorted(self.pile(piles.hand(self.seat(colour))))

    def ships(self, colour, place):
        return self.game.count(self.seat(colour), place)

    def warp(self, colour):
        return self.ships(colour, WARP)

    def removed(self, colour):
        return self.ships(colour, REMOVED)

    def score(self, colour):
        return scores(self.game)[self.seat(colour)]

    def homes(self, colour):
        return self.game.homes[self.seat(colour)]

    def aliens(self, colour):
        return [each.alien for each in self.game.state.powers if each.holder == self.seat(colour)]

    def unused(self, colour):
        return self.director.unused[colour]

    def view(self, colour):
        return self.game.view(self.seat(colour))

    def offered(self, colour):
        """The id of every option that this player has had in a window."""
        own = [each for each in self.asked if each.seat == self.seat(colour) and each.window]
        return {option.id for decision in own for option in decision.options} - {"pass"}

    def logged(self, key):
        """The values of each event with that key."""
        return [event.message.values for event in self.game.events if event.message.key == key]

    def __repr__(self):
        return "\n".join(self.wordings[0].text(event.message) for event in self.game.events)
