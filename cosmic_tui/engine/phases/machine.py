"""The phases as a state machine."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from cosmic_tui.engine.context import Context, by_the_rules
from cosmic_tui.engine.gate import check_win
from cosmic_tui.engine.pauses import GameOver, Skip
from cosmic_tui.engine.phases.alliance import alliance
from cosmic_tui.engine.phases.cards import planning, reveal
from cosmic_tui.engine.phases.destiny import destiny
from cosmic_tui.engine.phases.launch import launch
from cosmic_tui.engine.phases.resolution import resolution
from cosmic_tui.engine.phases.setup import setup
from cosmic_tui.engine.phases.turns import regroup, start_turn, wrap_up
from cosmic_tui.engine.terms import Phase
from cosmic_tui.engine.world import World


class Transition(NamedTuple):
    play: Callable[[Context], Awaitable[Phase | None]]
    usual: Phase
    also: tuple[Phase, ...] = ()


# Any phase can also end the game.
TRANSITIONS = {
    Phase.SETUP: Transition(setup, Phase.START_TURN),
    Phase.START_TURN: Transition(start_turn, Phase.REGROUP),
    Phase.REGROUP: Transition(regroup, Phase.DESTINY),
    Phase.DESTINY: Transition(destiny, Phase.LAUNCH, (Phase.RESOLUTION,)),
    Phase.LAUNCH: Transition(launch, Phase.ALLIANCE, (Phase.RESOLUTION,)),
    Phase.ALLIANCE: Transition(alliance, Phase.PLANNING, (Phase.RESOLUTION,)),
    Phase.PLANNING: Transition(planning, Phase.REVEAL, (Phase.RESOLUTION,)),
    Phase.REVEAL: Transition(reveal, Phase.RESOLUTION),
    Phase.RESOLUTION: Transition(resolution, Phase.WRAP_UP),
    Phase.WRAP_UP: Transition(wrap_up, Phase.START_TURN, (Phase.REGROUP, Phase.DESTINY)),
}


async def play_phase(world: World) -> None:
    """Play the state's phase, and leave the state at the start of the next."""
    try:
        world.state.phase = await _next_phase(world)
    except GameOver:
        world.state.phase = Phase.GAME_OVER


async def _next_phase(world: World) -> Phase:
    transition = TRANSITIONS[world.state.phase]
    c = by_the_rules(world)
    try:
        following = await transition.play(c) or transition.usual
    except Skip:
        following = transition.usual
    encounter = world.state.encounter
    following, encounter.skip_to = encounter.skip_to or following, None
    if following is not transition.usual and following not in transition.also:
        raise RuntimeError(f"{world.state.phase} cannot lead to {following}")
    await check_win(c)
    return following
