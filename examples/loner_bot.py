"""A bot that never invites an ally and never deals, against three `normal` ones."""

from cosmic_tui.api import Decision, Reply, Settings, Sight, make_bot, new_game, play_out, word


class Loner:
    def answer(self, decision: Decision, sight: Sight) -> list[str]:
        if decision.prompt.key == "ask.invite":
            return []
        if decision.window:
            return [max(decision.options, key=lambda option: option.worth).id]
        return decision.default

    def haggle(
        self, decision: Decision, sight: Sight, offer: list[str] | None, round: int
    ) -> Reply:
        return Reply(accept=False)


game = new_game(Settings(players=4), seed=7)
play_out(game, [Loner(), *(make_bot("normal", seat, seed=7) for seat in (1, 2, 3))])

for player in game.view(None).players:
    print(player.colour, player.score)
print(word(game.events[-1].message))
