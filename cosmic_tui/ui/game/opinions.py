"""In a replay: what was chosen, beside what `hard` would have."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.public.decisions import Decision, parse_term
from cosmic_tui.table.hindsight import SecondOpinion
from cosmic_tui.ui.canvas import DOT, join
from cosmic_tui.ui.game.scene import Scene


def side_by_side(scene: Scene, opinion: SecondOpinion) -> list[Text]:
    _, decision, picks, advice = opinion
    asked = join(scene.colon, [scene.who(decision.seat), scene.say(decision.prompt)])
    chosen = scene.say(message("review.chose"), "accent") + _answer(scene, decision, picks)
    if sorted(advice.picks) == sorted(picks):
        verdict = scene.say(message("review.agrees"), "good")
    else:
        key = "review.would-offer" if decision.kind == "deal" else "review.would"
        verdict = scene.say(Message(key), "warning") + _answer(scene, decision, advice.picks)
    return [asked, chosen, join(DOT, [verdict, scene.say(advice.reason, "muted")])]


def _answer(scene: Scene, decision: Decision, picks: Sequence[str]) -> Text:
    labels = {option.id: option.label for option in decision.options}
    told = (
        scene.say(labels.get(pick) or _named_card(pick)) + (f" ×{n}" if n > 1 else "")
        for pick, n in Counter(picks).items()
    )
    of_players = all(label.key == "option.player" for label in labels.values())
    nothing = "term.nobody" if of_players else "term.nothing"
    nothing = "review.no-deal" if decision.kind == "deal" else nothing
    return join(scene.comma, told) or scene.say(Message(nothing))


def _named_card(pick: str) -> Message:
    """The one term of a deal that is among the other party's options alone."""
    term = parse_term(pick)
    return message("option.term-card", who=term.giver, target=term.taker, card=term.what)
