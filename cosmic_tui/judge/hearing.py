"""A situation played with choices that a person picks from those that came up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.schema import HAND_CARDS, Card, Kind
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import PASS, Decision
from cosmic_tui.engine.public.terms import COLOURS, SIDES, Phase, Seat
from cosmic_tui.engine.timing.pauses import Picks
from cosmic_tui.judge.directing import Director
from cosmic_tui.judge.format import ENCOUNTER_CARDS, Participant, Situation
from cosmic_tui.judge.staging import stage
from cosmic_tui.judge.verdict import Verdict, verdict

RESPONDS_TO = ("who", "card")  # the values of a prompt that tell one chance from another
MOST_ANSWERS = 64
USUAL_CARDS = ("attack-10", "attack-08")


class Occasion(NamedTuple):
    phase: Phase
    topic: str
    about: str | None
    earlier: int  # how many like it the player has let go by


class Choice(NamedTuple):
    """It is made at the first question that it fits, and so outlasts changes to the situation."""

    colour: str
    occasion: Occasion
    picks: tuple[str, ...]


class Turn(NamedTuple):
    """A question that the situation left open."""

    decision: Decision
    made: Choice

    @property
    def is_chance(self) -> bool:
        return self.decision.window is not None and self.decision.allows([PASS])


class Way(NamedTuple):
    choice: Choice
    labels: list[Message]  # of its picks
    when: Message | None = None


class Fork(NamedTuple):
    """Something for a player to decide: when to use a card, or the answer to a question."""

    seat: Seat
    topic: Message
    card: str | None
    ways: list[Way]
    taken: Choice | None
    optional: bool


class Hearing(NamedTuple):
    situation: Situation
    choices: list[Choice]  # those that were made
    turns: list[Turn]
    log: list[Message]
    verdict: Verdict

    def forks(self) -> list[Fork]:
        """In order of play. The chances to use a card are one fork, until it is used."""
        forks: list[Fork] = []
        waiting: dict[tuple[Seat, str], int] = {}
        for turn in self.turns:
            decision, made = turn
            if not turn.is_chance:
                forks += filter(None, [_question(turn)])
                continue
            for option in decision.options:
                if option.card is None:
                    continue
                at = waiting.setdefault((decision.seat, option.card), len(forks))
                if at == len(forks):
                    topic = message("option.card", card=option.card)
                    forks.append(Fork(decision.seat, topic, option.card, [], None, True))
                choice = made._replace(picks=(option.id,))
                if all(way.choice != choice for way in forks[at].ways):
                    forks[at].ways.append(Way(choice, [option.label], decision.prompt))
            if card := decision.option(made.picks[0]).card:
                at = waiting.pop((decision.seat, card))
                forks[at] = forks[at]._replace(taken=made)
        return forks

    def idle_cards(self, catalog: Catalog) -> Iterator[tuple[Seat, list[str]]]:
        """The cards in hand and the optional power that each player had no chance to use."""
        for seat, player in enumerate(self.situation.players.values()):
            asked = [decision for decision, _ in self.turns if decision.seat == seat]
            offered = {option.card for decision in asked for option in decision.options}
            offered |= {decision.source for decision in asked}
            power = catalog[player.alien].power if player.alien else None
            own = [player.alien if power and not power.mandatory else None, *player.hand]
            yield seat, [card for card in dict.fromkeys(own) if card and card not in offered]


class _Steered(Director):
    def __init__(self, game: Game, situation: Situation, choices: Sequence[Choice]) -> None:
        super().__init__(game, situation)
        self.waiting = list(choices)
        self.made: list[Choice] = []
        self.turns: list[Turn] = []
        self._gone: Counter[tuple[str, Occasion]] = Counter()

    def left_open(self, decision: Decision) -> Picks:
        colour, prompt = self.colours[decision.seat], decision.prompt
        about = str([*map(prompt.values.get, RESPONDS_TO)]) if decision.window else decision.source
        first = Occasion(self.game.state.phase, prompt.key, about, 0)
        occasion = first._replace(earlier=self._gone[colour, first])
        made = Choice(colour, occasion, tuple(decision.default))
        for choice in self.waiting:
            if choice == made._replace(picks=choice.picks) and decision.allows(choice.picks):
                self.waiting.remove(choice)
                self.made.append(made := choice)
                break
        self.turns.append(Turn(decision, made))
        # A player who takes a chance is asked again at the same moment.
        self._gone[colour, first] += decision.window is None or made.picks == (PASS,)
        return list(made.picks)


@lru_cache(maxsize=2)
def rules_for(catalog: Catalog) -> Rulebook:
    return rulebook(None if catalog is built_in() else catalog)


def situation_with(cards: Sequence[Card]) -> Situation:
    """An encounter to start from, with those cards in it. Either main player can play the rest."""

    def ids(*kinds: Kind) -> list[str]:
        return [card.id for card in cards if card.kind in kinds]

    aliens, laid = ids("alien"), ids(*ENCOUNTER_CARDS)
    hand = [card for card in ids(*HAND_CARDS) if card not in laid[:2]]
    laid += USUAL_CARDS[len(laid) :]
    players = [
        Participant(role=side, card=card, hand=list(hand))
        for side, card in zip(SIDES, laid, strict=False)
    ]
    players += [Participant(role="offense-ally") for _ in aliens[2:]]
    for player, alien in zip(players, aliens, strict=False):
        player.alien = alien
    early = any(card.phases and set(card.phases) <= {"start-turn", "regroup"} for card in cards)
    return Situation(
        players=dict(zip(COLOURS, players, strict=False)),
        hazards=ids("hazard")[:1],
        start="start-turn" if early else "destiny",
    )


def hear(rules: Rulebook, situation: Situation, choices: Sequence[Choice] = ()) -> Hearing:
    """Of a situation whose players have no `does`."""
    game = stage(rules, situation)
    director = _Steered(game, situation, choices)
    director.play()
    log = [event.message for event in game.events]
    return Hearing(situation, director.made, director.turns, log, verdict(game))


def _question(turn: Turn) -> Fork | None:
    """Where the rules send ships home or take cards at random, nobody has an argument."""
    decision, made = turn
    if decision.kind == "deal" or (decision.source is None and decision.kind != "one"):
        return None
    answers = {tuple(sorted(picks)): picks for picks in (*_answers(decision), made.picks)}
    ways = [
        Way(made._replace(picks=picks), [decision.option(pick).label for pick in picks])
        for picks in answers.values()
    ]
    fork = Fork(decision.seat, decision.prompt, decision.source, ways, made, False)
    return fork if len(ways) > 1 else None


def _answers(decision: Decision) -> Iterator[tuple[str, ...]]:
    """All of them or, where they are too many to read, some of each size."""
    stock = [option.id for option in decision.options for _ in range(option.limit)]
    sizes = range(decision.least, min(decision.most, len(stock)) + 1)
    for size in sizes:
        if size == 1:
            yield from ((pick,) for pick in stock)
        elif decision.kind == "distribute":
            yield tuple(stock[:size])
        else:
            yield from islice(combinations(stock, size), max(MOST_ANSWERS // len(sizes), 1))
