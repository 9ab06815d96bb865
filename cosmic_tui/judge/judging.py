"""Playing a situation out so that a choice which never comes up holds up no other."""

from typing import NamedTuple

from msgspec.structs import replace

from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.judge.directing import POWER, Director
from cosmic_tui.judge.format import Situation
from cosmic_tui.judge.staging import stage

Entry = tuple[str, int]  # a colour, and a position in its `does`
MOST_SKIPPED = 24  # each costs two more plays of the encounter


class Judgement(NamedTuple):
    game: Game
    unused: dict[str, list[str]]


class _Attempt(NamedTuple):
    director: Director
    left: dict[str, list[int]]  # by colour, the positions that were not reached


def judge(rules: Rulebook, situation: Situation) -> Judgement:
    """Only the end of the encounter shows that an entry is in the way, so it is played again."""
    skipped: list[Entry] = []
    played = _attempt(rules, situation, skipped)
    while len(skipped) < MOST_SKIPPED and (blocking := _blocking(played)):
        skipped.append(blocking)
        played = _attempt(rules, situation, skipped)
    # An entry may only have been waiting for another player's, which has now been reached.
    for entry in skipped[:-1]:
        others = [each for each in skipped if each != entry]
        retried = _attempt(rules, situation, others)
        if all(set(left) <= set(played.left[colour]) for colour, left in retried.left.items()):
            skipped, played = others, retried
    unused = {
        colour: [
            deed
            for at, deed in enumerate(player.does)
            if ((colour, at) in skipped or at in played.left[colour])
            and not (deed == POWER and colour in played.director.unasked)
        ]
        for colour, player in situation.players.items()
    }
    return Judgement(played.director.game, unused)


def _blocking(played: _Attempt) -> Entry | None:
    return next(((colour, left[0]) for colour, left in played.left.items() if len(left) > 1), None)


def _attempt(rules: Rulebook, situation: Situation, skipped: list[Entry]) -> _Attempt:
    kept = {
        colour: [at for at in range(len(player.does)) if (colour, at) not in skipped]
        for colour, player in situation.players.items()
    }
    players = {
        colour: replace(player, does=[player.does[at] for at in kept[colour]])
        for colour, player in situation.players.items()
    }
    shortened = replace(situation, players=players)
    director = Director(stage(rules, shortened), shortened)
    director.play()
    left = {
        colour: positions[len(positions) - len(director.unused[colour]) :]
        for colour, positions in kept.items()
    }
    return _Attempt(director, left)
