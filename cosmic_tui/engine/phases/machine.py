"""The phases as a state machine."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.phases.alliance import alliance
from cosmic_tui.engine.phases.cards import planning, reveal
from cosmic_tui.engine.phases.destiny import destiny
from cosmic_tui.engine.phases.launch import launch
from cosmic_tui.engine.phases.resolution import resolution
from cosmic_tui.engine.phases.setup import setup
from cosmic_tui.engine.phases.turns import regroup, start_turn, wrap_up
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.context import Context, by_the_rules
from cosmic_tui.engine.timing.gate import check_win, offer
from cosmic_tui.engine.timing.pauses import GameOver, Skip
from cosmic_tui.engine.timing.windows import PhaseEnds
from cosmic_tui.engine.world import World


class Transition(NamedTuple):
    play: Callable[[Context], Awaitable[Phase | None]]
    usual: Phase
    also: tuple[Phase, ...] = ()


# Any phase can also end the game.
TRANSITIONS = {
    Phase.SETUP: Transition(setup, Phase.START_TURN),
    Phase.START_TURN: Transition(start_turn, Phase.REGROUP),
    Phase.REGROUP: Transition(regroup, Phase.DESTINY, (Phase.RESOLUTION,)),
    Phase.DESTINY: Transition(destiny, Phase.LAUNCH, (Phase.RESOLUTION,)),
    Phase.LAUNCH: Transition(launch, Phase.ALLIANCE, (Phase.RESOLUTION,)),
    Phase.ALLIANCE: Transition(alliance, Phase.PLANNING, (Phase.RESOLUTION,)),
    Phase.PLANNING: Transition(planning, Phase.REVEAL, (Phase.RESOLUTION,)),
    Phase.REVEAL: Transition(reveal, Phase.RESOLUTION, (Phase.PLANNING,)),
    Phase.RESOLUTION: Transition(resolution, Phase.WRAP_UP),
    Phase.WRAP_UP: Transition(wrap_up, Phase.START_TURN, (Phase.REGROUP, Phase.DESTINY)),
}


async def play_phase(world: World) -> None:
    """Play the state's phase, and leave the state at the start of the next."""
    state, c = world.state, by_the_rules(world)
    play, usual, also = TRANSITIONS[state.phase]
    try:
        try:
            following = await play(c) or usual
        except Skip:
            following = usual
        if world.vacated:
            await settle_colonies(c)
        if world.listeners[PhaseEnds]:
            await offer(by_the_rules(world), PhaseEnds())
        following, state.encounter.skip_to = state.encounter.skip_to or following, None
        if following is not usual and following not in also:
            raise RuntimeError(f"{state.phase} cannot lead to {following}")
        await check_win(c)
    except GameOver:
        following = Phase.GAME_OVER
    state.phase = following
