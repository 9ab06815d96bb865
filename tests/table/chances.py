"""The moments at which a card can be played or asks something, as its own tests meet them."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from cosmic_tui.engine.book.abilities import Query
from cosmic_tui.engine.game import Diverged, Game, Position, fingerprint
from cosmic_tui.engine.public.decisions import PASS
from cosmic_tui.engine.timing.context import is_working


class Moment(Struct, frozen=True):
    use: str  # as `uses` names it; for a card's own question, the topic
    where: str  # the window, unless any will do
    position: Position  # as of the last answer that was not a pass
    decision: int
    seat: int
    picks: list[str]


def uses(rules):
    """Everything that a player may choose to use."""
    return {
        _named(each.card, each.label, is_super=each.origin == "super")
        for each in rules.abilities
        if not each.mandatory and not issubclass(each.event, Query)
    }


def new_moments(game, decision, known):
    """Those at this question whose use and window are not yet among the known."""
    found = {key: picks for key, picks in _offered(game, decision) if key not in known}
    if not (found and _can_be_replayed(game, decision)):
        return []
    known.update(found)
    position = game.position()
    answers = list(position.answers)
    while answers and answers[-1].answer.picks == [PASS]:
        answers.pop()
    start = replace(position, answers=answers, events=0)
    return [Moment(*key, start, decision.id, decision.seat, picks) for key, picks in found.items()]


def _offered(game, decision):
    if not decision.window:
        if decision.source and not decision.forced and decision.kind != "deal":
            yield (decision.prompt.key, ""), decision.default
        return
    for option in decision.options:
        if option.id not in decision.default:
            source, _, label = option.id.split("@")[0].split(":")[0].partition("/")
            imitator = _imitators(game.rules).get((source, label))
            label = imitator.label if imitator else label
            card = game.rules.cards[imitator.card if imitator else option.card]
            power = game.power_of.get(card.alien) if card.kind == "flare" else None
            own = bool(power) and power.holder == decision.seat and is_working(game, power)
            where = "" if option.anytime else decision.window
            yield (_named(card.id, label, is_super=own), where), [option.id]


@cache
def _imitators(rules):
    """Their options are named for the card that is imitated."""
    return {(each.card, each.as_card): each for each in rules.abilities if each.as_card}


def _named(card, label, *, is_super):
    return "/".join(filter(None, [card, label, "super" * is_super]))


def _can_be_replayed(game, decision):
    """A test may have changed the game by hand in the middle of a phase."""
    try:
        again = Game.restore(game.rules, game.position())
    except Diverged:
        return False
    return fingerprint(decision) in map(fingerprint, again.unadvised)
