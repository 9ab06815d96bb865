"""The bots of a lesson. For one encounter, allies send one ship and the defense barely holds."""

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.terms import OFFENSE
from cosmic_tui.table.haggling import Haggle
from cosmic_tui.table.protocol import Advice
from cosmic_tui.table.thinking import Thinkers

LEARNER = 0


class Tutors(Thinkers):
    """After the first encounter they are ordinary bots."""

    @property
    def _scripted(self) -> bool:
        return self._match.game.state.encounters <= 1

    async def answer(self, decision: Decision, level: str) -> list[str]:
        if not self._scripted:
            return await super().answer(decision, level)
        match decision.prompt.key:
            case "ask.invite":
                return []
            case "ask.ally" if OFFENSE in (option.id for option in decision.options):
                return [OFFENSE]
            case "ask.commit":
                return decision.default[: max(decision.least, 1)]
            case "ask.card":
                totals = self._totals(decision.seat)
                to_beat = max(self._totals(LEARNER).values())
                ahead = [face for face, total in totals.items() if total >= to_beat]
                return [min(ahead, key=totals.__getitem__)] if ahead else decision.default
        return decision.default

    async def advice(self, decision: Decision, haggle: Haggle | None) -> Advice:
        if self._scripted and decision.prompt.key == "ask.card":
            totals = self._totals(LEARNER)
            return Advice([max(totals, key=totals.__getitem__)], message("learn.best-attack"))
        if self._scripted and decision.prompt.key in ("ask.invite", "ask.launch"):
            return Advice(decision.default, message("learn.more-ships"))
        return await super().advice(decision, haggle)

    def _totals(self, seat: int) -> dict[str, int]:
        """What each attack in that hand would come to."""
        game = self._match.game
        faces = game.ids(game.pile(piles.hand(seat)))
        return {face: preview.total for face in faces if (preview := game.preview(seat, face))}
