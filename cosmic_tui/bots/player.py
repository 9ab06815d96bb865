"""A bot that follows the cards' hints."""

from cosmic_tui.bots.protocol import Advice, Reply, Sight, is_legal
from cosmic_tui.catalog.wording import Message
from cosmic_tui.engine.decisions import Decision


class Player:
    def answer(self, decision: Decision, sight: Sight) -> list[str]:
        return self.advise(decision, sight).picks

    def advise(self, decision: Decision, sight: Sight) -> Advice:
        picks = decision.default
        if decision.kind == "deal":
            colonies = {o.term.taker: o.id for o in decision.options if o.term and o.place}
            picks = list(colonies.values())
        elif decision.window:
            best = max(decision.options, key=lambda option: option.worth)
            picks = [best.id] if best.worth > 0 else picks
        return Advice(picks, Message("bots.usual"))

    def haggle(
        self, decision: Decision, sight: Sight, offer: list[str] | None, round: int
    ) -> Reply:
        if offer and is_legal(decision, offer):
            return Reply(True)
        return Reply(False, self.answer(decision, sight) or None)
