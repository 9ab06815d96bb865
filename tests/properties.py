"""What holds at every question of every game. The kit checks it as the cards' own tests play."""

from collections import defaultdict

import msgspec

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.game import Game, Position
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import SPECTATOR, eyes
from cosmic_tui.engine.sight.imagining import reshuffle_unknown


def check(game, decision):
    copy = restored(game)
    # Dealing again what a player cannot see shows them no change.
    imagined = game.imagine(decision.seat, decision.id)
    assert decision in imagined.decisions, "the question or its advice tells of a hidden card"
    for seat in (decision.seat, None):
        assert imagined.view(seat) == game.view(seat), f"the view of {seat} tells of a hidden card"
    others = game.clockwise_from(decision.seat)[1:]
    onlooker = others[decision.id % len(others)]
    reshuffle_unknown(copy, onlooker, decision.id)
    assert copy.view(onlooker) == game.view(onlooker), f"the view of {onlooker} tells of a card"


def restored(game):
    """It is stored and read back, and comes to the same state, log and questions."""
    stored = msgspec.json.decode(msgspec.json.encode(game.position()), type=Position)
    copy = Game.restore(game.rules, stored, game.events)
    assert copy.decisions == game.decisions, "restored, the game asks something else"
    assert copy.state == game.state, "restored, the game has another state"
    assert copy.events == game.events, "restored, the game has another log"
    return copy


class Sightings(list):
    """`State.known`, remembering who has ever seen each card, and since forgotten."""

    def __init__(self, known):
        super().__init__(known)
        self.past = defaultdict(int)

    def __setitem__(self, card, known):
        self.past[card] |= self[card]
        super().__setitem__(card, known)


class Discretion:
    """No line of the log names a card to a reader who has never seen one like it.

    Dealing again cannot test this, as a line that is written does not change.
    """

    def __init__(self, game):
        self.game = game
        self.known = game.state.known = Sightings(game.state.known)
        self.named_aloud = set()

    def check(self, event):
        faces = self.game.state.faces
        audience = event.audience
        readers = eyes(*self.game.seats) | SPECTATOR if audience is None else eyes(*audience)
        for face in set(_words(event.message)).intersection(faces) - self.named_aloud:
            unaware = readers
            for card in (card for card, each in enumerate(faces) if each == face):
                unaware &= ~(self.known[card] | self.known.past[card])
            assert not unaware, f"the log gives away a {face}: {event}"


def _words(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _words(each)
    elif isinstance(value, Message):
        yield from _words(list(value.values.values()))


def features(game, decision):
    """What sets a question apart. One that has no new feature need not be checked."""
    state = game.state
    since = game.events[game.position().events :]
    destiny = state.encounter.destiny
    in_play = [card for pile in piles.IN_PLAY for card in game.ids(game.pile(pile))]
    return {
        (decision.prompt.key, decision.source),
        *(
            (decision.window, each.label.key, each.card)
            for each in decision.options
            if decision.window
        ),
        *((state.phase, power.alien, power.hidden) for power in state.powers),
        *((state.phase, mark.source, mark.name) for mark in state.marks),
        *((state.phase, card) for card in (*in_play, *state.settings.variants, destiny)),
        *((state.phase, event.message.key) for event in since),
    }
