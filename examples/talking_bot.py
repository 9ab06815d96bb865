"""A bot that asks to be invited and comes when it has said that it would, among `normal` ones."""

from collections.abc import Sequence

from cosmic_tui.api import Decision, Remark, Reply, Settings, Sight, make_bot, new_game, play_out


class Hitchhiker:
    def speak(self, choices: Sequence[Remark], sight: Sight) -> Remark | None:
        offense = sight.view.encounter.offense.leader
        return next((r for r in choices if r.act == "invite-me" and r.to == offense), None)

    def respond(self, proposal: Remark, sight: Sight) -> Remark | None:
        attacks = proposal.by == sight.view.encounter.offense.leader
        return proposal.yes() if proposal.act == "join-me" and attacks else proposal.no()

    def answer(self, decision: Decision, sight: Sight) -> list[str]:
        if decision.prompt.key == "ask.ally":
            owed = [p.to for p in sight.talk.promises if p.by == decision.seat and p.deed == "join"]
            return [o.id for o in decision.options if o.seat in owed][:1] or decision.default
        return decision.default

    def haggle(
        self, decision: Decision, sight: Sight, offer: list[str] | None, round: int
    ) -> Reply:
        return Reply(accept=offer is not None and decision.allows(offer))


game = new_game(Settings(players=4), seed=7)
talk = play_out(game, [Hitchhiker(), *(make_bot("normal", seat, seed=7) for seat in (1, 2, 3))])

for player in game.view(None).players:
    record = talk.record(player.seat)
    print(player.colour, player.score, "kept", record.kept, "broke", record.broken)
