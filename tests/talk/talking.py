"""A situation with a conversation beside it."""

from cosmic_tui.bots import make_bot
from cosmic_tui.bots.talking.conversation import Conversation
from cosmic_tui.effects import rulebook
from cosmic_tui.talk.cast import CAST
from cosmic_tui.talk.remarks import Remark
from tests.kit import Scene, bystander, defense, offense

RED, BLUE, GREEN, YELLOW = range(4)
WEAK = ["attack-06", "attack-08"]
HONEST = CAST["marn"]
LIAR = HONEST._replace(lies=1.0)


def abroad(count, system="yellow"):
    return {f"{system}-{number}": 1 for number in range(1, count + 1)}


class Talking(Scene):
    """Red attacks Blue. Nobody speaks unless a test makes them, or seats a bot."""

    def __init__(self, **players):
        usual = {
            "red": offense(hand=WEAK),
            "blue": defense(hand=WEAK),
            "green": bystander(hand=WEAK),
            "yellow": bystander(hand=WEAK),
        }
        super().__init__(**usual | players)
        # A situation begins in mid-encounter, so the log lacks its opening.
        self.game.log("log.encounter", who=RED, n=self.game.state.encounters)
        self.talk = Conversation(self.game)
        self.ledger = self.talk.ledger
        self.bots = {}

    def seat_bot(self, seat, level="normal", character=HONEST, seed=0):
        self.bots[seat] = make_bot(level, rulebook(), seat, seed, character, people=[RED])
        return self

    def reach(self, topic, colour=None):
        decision = self.until(topic, colour)
        self.talk.go_on({})
        return decision

    def do(self, topic, colour, *picks):
        self.answer(self.reach(topic, colour), *picks)
        self.talk.go_on({})

    def say(self, by, act, to=None, **more):
        """Returns the last thing said, which is the answer if a bot gave one."""
        self.talk.say(Remark(by, act, to, **more), self.bots)
        return self.ledger.remarks[-1]

    def agree(self, by, act, to):
        self.talk.say(Remark(by, act, to), {})
        self.talk.say(Remark(by, act, to).yes(), {})

    def bot_picks(self, topic, colour):
        decision = self.reach(topic, colour)
        return self.bots[decision.seat].answer(decision, self.talk.sight(decision.seat))

    def finish(self):
        self.run(unused=True)
        self.talk.go_on({})
        return [(each.promise.by, each.promise.deed, each.kept) for each in self.ledger.verdicts]

    def acts(self, seat):
        return {(each.act, each.to) for each in self.talk.choices(seat)}
