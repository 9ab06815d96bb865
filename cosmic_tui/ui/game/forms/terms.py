"""What the terms of a deal come to, in words and in score."""

from collections import Counter
from collections.abc import Iterable

from rich.text import Text

from cosmic_tui.engine.decisions import Term, parse_term
from cosmic_tui.engine.terms import Seat
from cosmic_tui.ui.canvas import DOT, join
from cosmic_tui.ui.game.scene import Scene


def terms_in_words(scene: Scene, terms: Iterable[str]) -> Text:
    """Grouped by who gives whom."""
    gifts: dict[tuple[Seat, Seat], list[Text]] = {}
    for pick, count in Counter(terms).items():
        term = parse_term(pick)
        gift = scene.text(f"gift-{term.kind}", n=count, what=term.what)
        if term.kind == "card" and count > 1:
            gift += f"×{count}"
        gifts.setdefault((term.giver, term.taker), []).append(gift)
    return join(
        DOT,
        (
            join(" ", [scene.text("gives", giver=giver, taker=taker), join(" + ", things)])
            for (giver, taker), things in gifts.items()
        ),
    )


def scores(scene: Scene, term: Term) -> bool:
    planet = scene.planets.get(term.what) if term.kind == "colony" else None
    return planet is not None and planet.system != term.taker and not planet.ships[term.taker]


def scores_after(scene: Scene, terms: Iterable[str]) -> dict[Seat, int]:
    """Of those whose score the terms raise."""
    gains = Counter(term.taker for term in map(parse_term, set(terms)) if scores(scene, term))
    return {seat: scene.view.players[seat].score + gains[seat] for seat in sorted(gains)}
