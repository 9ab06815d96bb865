"""Plays a game by a script that no change to bots, hints or the order of options can move."""

from collections import Counter
from hashlib import blake2b

MOST_LISTED = 12  # options of one question in a transcript


class Chooser:
    """Each option draws its own lot, so one more option or question disturbs few other answers."""

    def __init__(self, seed):
        self.seed = seed
        self._asked = Counter()

    def answers(self, game):
        """For the first open question by seat, or for all the parties to a deal."""
        questions = sorted(game.decisions, key=lambda question: question.seat)
        first = questions[0]
        topic = (game.state.encounters, first.seat, first.prompt.key)
        self._asked[topic] += 1

        def lot(*about):
            text = repr((self.seed, *topic, self._asked[topic], *about))
            return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())

        if first.kind == "deal":
            terms = _terms(questions, lot)
            return [(question, terms) for question in questions]
        stock = [(option.id, n) for option in first.options for n in range(option.limit)]
        count = first.least + lot() % (min(first.most, len(stock)) - first.least + 1)
        return [(first, sorted(pick for pick, _ in sorted(stock, key=lot)[:count]))]


def _terms(questions, lot):
    terms = []
    offered = sorted({option.id for question in questions for option in question.options}, key=lot)
    for term in offered:
        if len(terms) < lot() % 4 and all(each.allows([*terms, term]) for each in questions):
            terms.append(term)
    return sorted(terms)


def facts(game):
    """The whole table as short texts by name, from which a transcript takes what has changed."""
    view = game.view(None, open_hands=True)
    found = {"turn": view.turn, "hazards": _listed(view.hazards), "winners": view.winners}
    for planet in view.planets:
        piles = (f" {pile.source}[{_faces(pile.cards)}]" for pile in planet.piles if pile.cards)
        found[planet.id] = f"system {planet.system} {planet.ships}{''.join(sorted(piles))}"
    for player in view.players:
        seat = player.seat
        found[f"{seat} hand"] = _faces(player.hand)
        found[f"{seat} front"] = _faces(player.front)
        found[f"{seat} ships"] = f"warp {player.warp} out {player.removed} score {player.score}"
        found[f"{seat} powers"] = _listed(map(_power, player.powers))
    if encounter := view.encounter:
        found["encounter"] = encounter.number
        found["outcome"] = encounter.outcome
        found["totals"] = f"{encounter.offense.total} to {encounter.defense.total}"
    return found


def _power(power):
    tokens = "".join(f"={count}" for count in power.counters.values())
    pile = "".join(f"[{_faces(held.cards)}]" for held in power.piles)
    return f"{power.alien}{tokens}{pile}{'' if power.working else '(lost)'}"


def _faces(cards):
    return _listed(f"{card.face}{f'+{card.ships}' if card.ships else ''}" for card in cards)


def _listed(words):
    return " ".join(sorted(words))


def transcript(game, seed, *, until, log=True):
    """Plays on until `until(answers so far)`: `?` is a question, `=` a change on the table."""
    chooser, lines, before, told, answered = Chooser(seed), [], {}, len(game.events), 0
    while True:
        while not (game.decisions or game.over):
            game.go_on()
        if log:
            lines += map(_told, game.events[told:])
            told = len(game.events)
        now = facts(game)
        names = sorted(name for name in now | before if now.get(name) != before.get(name))
        lines += [f"  = {name}: {now.get(name)}".rstrip() for name in names]
        before = now
        if game.over or until(answered):
            return "\n".join(lines) + "\n"
        for question, picks in chooser.answers(game):
            ids = [option.id for option in question.options]
            offered = _listed(ids) if len(ids) <= MOST_LISTED else f"{len(ids)} options"
            lines.append(f"? {question.seat} {question.prompt.key} ({offered}) -> {picks}")
            game.answer(question.answer(*picks))
        answered += 1


def _told(event):
    values = "".join(f" {name}={_value(v)}" for name, v in sorted(event.message.values.items()))
    to = "" if event.audience is None else f" (to {list(event.audience)})"
    return f"{event.message.key}{values}{to}"


def _value(value):
    return value if isinstance(value, int | str) else f"[{','.join(map(str, value))}]"
