"""The bot that takes any legal answer: a yardstick, and the one that finds a rule's corners."""

from cosmic_tui.bots.dice import Dice, mix
from cosmic_tui.bots.protocol import Advice, Reply, Sight
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.decisions import Decision

MOST_TERMS = 4


def random_picks(decision: Decision, dice: Dice) -> list[str]:
    options = decision.options
    if decision.least == decision.most == 1:
        return [options[dice.below(len(options))].id]
    pool: list[str] = []
    for option in options:
        pool += [option.id] * option.limit
    count = decision.least + dice.below(min(decision.most, len(pool)) - decision.least + 1)
    return [pool.pop(dice.below(len(pool))) for _ in range(count)]


class RandomBot:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def answer(self, decision: Decision, sight: Sight) -> list[str]:
        dice = Dice(self.seed, decision.id)
        if decision.kind == "deal":
            return _random_terms(decision, dice)
        return random_picks(decision, dice)

    def advise(self, decision: Decision, sight: Sight) -> Advice:
        return Advice(self.answer(decision, sight), Message("bots.whim"))

    def haggle(
        self, decision: Decision, sight: Sight, offer: list[str] | None, round: int
    ) -> Reply:
        dice = Dice(mix(self.seed, round), decision.id)
        if offer and decision.allows(offer):
            roll = dice.below(4)
            if roll < 3:
                return Reply(roll < 2)
        return Reply(False, _random_terms(decision, dice) or None)


def _random_terms(decision: Decision, dice: Dice) -> list[str]:
    terms: list[str] = []
    for _ in range(1 + dice.below(MOST_TERMS) if decision.options else 0):
        longer = [*terms, dice.choice(decision.options).id]
        if decision.allows(longer):
            terms = longer
    return terms
