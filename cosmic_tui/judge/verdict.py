"""How a situation's encounter came out."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Side
from cosmic_tui.engine.timing.context import present


class Standing(Struct):
    warp: int
    removed: int
    hand: list[str]
    foreign_colonies: int
    home_colonies: int


class Verdict(Struct):
    """Its fields are those of `cosmic judge --json`."""

    outcome: str
    totals: dict[Side, int | None]
    players: dict[str, Standing]  # by colour
    winners: list[str]

    def result(self) -> Iterator[Message]:
        yield message(f"judge.{self.outcome}")
        offense, defense = self.totals[OFFENSE], self.totals[DEFENSE]
        if offense is not None and defense is not None:
            yield message("judge.totals", offense=offense, defense=defense)

    def standings(self) -> Iterator[Message]:
        for seat, player in enumerate(self.players.values()):
            yield message("judge.player", who=seat, **msgspec.structs.asdict(player))


def verdict(game: Game) -> Verdict:
    view = game.view(None, open_hands=True)
    encounter = game.state.encounter
    totals = encounter.totals or {}
    return Verdict(
        outcome="none" if encounter.outcome in (None, "talks") else present(encounter.outcome),
        totals={side: totals.get(side) for side in SIDES},
        players={
            player.colour: Standing(
                warp=player.warp,
                removed=player.removed,
                hand=[present(card.face) for card in player.hand],
                foreign_colonies=player.score,
                home_colonies=player.home_colonies,
            )
            for player in view.players
        },
        winners=[view.players[seat].colour for seat in game.winners],
    )
