"""What the terms of a deal come to, in words and in score."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.text import Text

from cosmic_tui.engine.public.decisions import Decision, Term, parse_term
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.ui.canvas import DOT, join, labelled
from cosmic_tui.ui.game.card_art import copies
from cosmic_tui.ui.game.scene import Scene


def terms_in_words(scene: Scene, terms: Iterable[str]) -> Text:
    """Grouped by who gives whom."""
    gifts: dict[tuple[Seat, Seat], list[Text]] = {}
    for pick, count in Counter(terms).items():
        term = parse_term(pick)
        gift = scene.text(f"gift-{term.kind}", n=count, what=term.what)
        if term.kind == "card" and count > 1:
            gift += copies(count)
        gifts.setdefault((term.giver, term.taker), []).append(gift)
    return join(
        DOT,
        (
            labelled(scene.text("gives", giver=giver, taker=taker), join(" + ", things))
            for (giver, taker), things in gifts.items()
        ),
    )


def scores(scene: Scene, term: Term) -> bool:
    planet = scene.planets.get(term.what) if term.kind == "colony" else None
    return (
        planet is not None
        and planet.scores_for(scene.view.players[term.taker])
        and not planet.ships[term.taker]
    )


def scores_after(scene: Scene, terms: Iterable[str]) -> dict[Seat, int]:
    """Of those whose score the terms raise."""
    gains = Counter(term.taker for term in map(parse_term, set(terms)) if scores(scene, term))
    return {seat: scene.view.players[seat].score + gains[seat] for seat in sorted(gains)}


def winners_by(scene: Scene, terms: Sequence[str]) -> list[Seat]:
    """Those to whom the terms give the game."""
    colonies = (term for term in map(parse_term, set(terms)) if scores(scene, term))
    by_one = {term.taker for term in colonies if term.taker in scene.planets[term.what].winners}
    players = scene.view.players
    by_two = {
        seat
        for seat, score in scores_after(scene, terms).items()
        if score - players[seat].score >= players[seat].needs > 1
    }
    return sorted(by_one | by_two)


def even_terms(scene: Scene, deal: Decision) -> list[str]:
    """A colony each; or a card each, where that cannot be or would win the game for only some.

    They rest on public facts, and are the same for every party.
    """
    terms = [parse_term(pick) for pick in sorted(option.id for option in deal.options)]
    colonies = {term.taker: term.id for term in reversed(terms) if scores(scene, term)}
    swap = list(colonies.values())
    is_fair = len(winners_by(scene, swap)) in (0, len(swap))
    if len(swap) == len(deal.parties) and is_fair and deal.allows(swap):
        return swap
    ring = sorted(deal.parties)
    pairs = zip(ring, ring[1:] + ring[:1], strict=True)
    return [card for pair in pairs if deal.allows([card := Term("any-card", *pair).id])]
