"""Aiming the gate and launching ships."""

from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions.alliances import send
from cosmic_tui.engine.actions.planets import aim_gate
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.public.terms import OFFENSE, Phase, Place
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import step
from cosmic_tui.engine.timing.windows import Aimed, Aiming, Launched


async def launch(c: Context) -> Phase | None:
    world, encounter = c.world, c.encounter
    targets = encounter.targets or world.system(c.defense)
    targets = [planet for planet in targets if planet in world.state.planets]
    if targets:
        await _aim(c, targets)
    if not targets or not await send(c, c.offense, OFFENSE):
        world.log("log.cannot-launch", who=c.offense)
        encounter.outcome, encounter.resettling = "none", False
        return Phase.RESOLUTION
    if encounter.resettling:
        encounter.outcome, encounter.successful = "none", True
        return Phase.RESOLUTION
    await step(c, Launched())
    return None


async def _aim(c: Context, targets: list[Place]) -> None:
    encounter = c.encounter
    appeal = partial(hints.target_worth, c)
    await step(c, aiming := Aiming(targets, c.offense))
    picker = aiming.picker
    best = appeal if picker == c.offense else lambda planet: -appeal(planet)
    aim_gate(c, await ask.planet(c, picker, message("ask.planet"), aiming.targets, best))
    if not encounter.resettling:
        await step(c, Aimed())
