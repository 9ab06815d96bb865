"""The bots of a lesson. They follow a script in three encounters, and are ordinary in the rest.

The learner's first attack is a fight that a reinforcement turns, and their second a deal on a
promise. Their first defense is against allies, for a Wait, and a weak card, for a flare.
"""

from collections.abc import Sequence
from typing import Literal

from cosmic_tui.bots import Sight
from cosmic_tui.bots.talking.conversation import Voices
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.terms import OFFENSE, Seat
from cosmic_tui.table.coaching.plan import LEARNER, lesson_plan
from cosmic_tui.table.haggling import Haggle
from cosmic_tui.table.protocol import Advice, Stake
from cosmic_tui.table.thinking import Thinkers
from cosmic_tui.talk.remarks import Remark

Scene = Literal["fight", "deal", "defense"]
NEGOTIATE = "negotiate"  # the card, and the proposal to play it
ALLIED_SHIPS: dict[Scene, int] = {"fight": 1, "deal": 1, "defense": 2}


class ScriptedVoice:
    """It agrees only to what the script has it do, so a tutor never breaks its word."""

    def __init__(self, *, deals: bool) -> None:
        self._deals = deals

    def speak(self, choices: Sequence[Remark], _: Sight) -> Remark | None:
        return next((each for each in choices if self._deals and each.act == NEGOTIATE), None)

    def respond(self, proposal: Remark, sight: Sight) -> Remark:
        from_offense = sight.talk is not None and proposal.by == sight.talk.meeting.offense
        if proposal.act == NEGOTIATE:
            return proposal.yes() if self._deals else proposal.no("fight")
        if proposal.act in ("join-me", "favour", "stay-out"):
            return proposal.yes() if from_offense else proposal.no("elsewhere")
        return proposal.no()


class Tutors(Thinkers):
    @property
    def _scene(self) -> Scene | None:
        """By the learner's part, so that a lost fight or a short turn only puts the rest off."""
        game = self._match.game
        encounter = game.state.encounter
        if game.state.encounters <= 1:
            return "fight"
        mine = [e.message.key for e in game.events if e.message.values.get("who") == LEARNER]
        if encounter.offense == LEARNER:
            return "deal" if mine.count("log.encounter") == 2 else None
        return (
            "defense" if encounter.defense == LEARNER and mine.count("log.defense") == 1 else None
        )

    def voices(self) -> Voices:
        if (scene := self._scene) is None:
            return super().voices()
        return {
            seat: ScriptedVoice(deals=scene == "deal" and NEGOTIATE in self._hand(seat))
            for seat in self.cast
        }

    async def answer(self, decision: Decision, level: str) -> list[str]:
        if (scene := self._scene) is None:
            return await super().answer(decision, level)
        options = [option.id for option in decision.options]
        match decision.prompt.key:
            case "ask.invite":
                return options if scene == "defense" else []
            case "ask.ally" if OFFENSE in options:
                return [OFFENSE]
            case "ask.commit":
                return decision.default[: max(decision.least, ALLIED_SHIPS[scene])]
            case "ask.card" if scene == "deal":
                return [NEGOTIATE] if NEGOTIATE in options else decision.default
            case "ask.card":
                totals = self._totals(decision.seat)
                to_beat = max(self._totals(LEARNER).values()) if scene == "fight" else 0
                ahead = [face for face, total in totals.items() if total >= to_beat]
                return [min(ahead, key=totals.__getitem__)] if ahead else decision.default
        return decision.default

    async def advice(self, decision: Decision, haggle: Haggle | None, level: str) -> Advice:
        hand = self._hand(LEARNER)
        match self._scene, decision.prompt.key:
            case "fight", "ask.card":
                totals = self._totals(LEARNER)
                return Advice([max(totals, key=totals.__getitem__)], message("learn.best-attack"))
            case "fight", "ask.invite" | "ask.launch":
                return Advice(decision.default, message("learn.more-ships"))
            case "deal", "ask.card" if NEGOTIATE in hand:
                return Advice([NEGOTIATE], message("learn.for-a-deal"))
            case "defense", "ask.card" if {NEGOTIATE, lesson_plan().flare} <= set(hand):
                return Advice([NEGOTIATE], message("learn.for-the-flare"))
        return await super().advice(decision, haggle, level)

    async def weigh(
        self, game: Game, window: Decision, level: str
    ) -> tuple[Advice, dict[str, Stake]]:
        advice, stakes = await super().weigh(game, window, level)
        taught = [option.id for option in window.options if option.card == lesson_plan().waits_with]
        if taught and self._scene == "defense":
            advice = Advice(taught[:1], message("learn.fewer-allies"))
        return advice, stakes

    def _hand(self, seat: Seat) -> list[str]:
        game = self._match.game
        return game.ids(game.pile(piles.hand(seat)))

    def _totals(self, seat: Seat) -> dict[str, int]:
        """What each attack in that hand would come to."""
        previews = {face: self._match.game.preview(seat, face) for face in self._hand(seat)}
        return {face: preview.total for face, preview in previews.items() if preview}
