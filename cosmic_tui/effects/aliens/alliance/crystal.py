from collections import Counter

from msgspec import Struct

from cosmic_tui.effects.shared import consent
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Face
from cosmic_tui.engine.public.terms import Seat, Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Rejoined
from cosmic_tui.engine.timing.pauses import Picks
from cosmic_tui.engine.timing.queries import Faces
from cosmic_tui.engine.timing.simultaneous import afterwards
from cosmic_tui.engine.timing.windows import EncounterStarts, Revealed


class Refraction(Struct, frozen=True):
    side: Side
    factor: int
    of: Face  # it is lost if the card becomes another


crystal = Alien("crystal")
refracted = crystal.mark("refracted", Refraction)


async def offered_twin(c: Context, seat: Seat, value: int) -> list[int]:
    """All who hold cards are asked, or the table would learn who has a match."""
    held = hands.hand(c, seat)
    twins = [card for card in held if combat.counts_as(c, card) == Face("attack", value)]
    if not held:
        return []
    prompt = c.message("match", value=value, product=value * value)

    def usual() -> bool:
        return hints.swing(c, c.side, value * value - value) > 0

    return twins[:1] if await consent.agrees(c, seat, prompt, twins, usual) else []


@crystal.power(Revealed, when=lambda c, _: combat.both_attack(c), harm=TRIFLING)
async def refract(c: Context, _: Revealed) -> None:
    value = combat.own_face(c).value
    for seat in dict.fromkeys(c.members(c.side)):
        if twin := await offered_twin(c, seat, value):
            await hands.discard(c, seat, twin)
            c.leave(refracted, Refraction(c.side, value, present(present(c.played(c.side)).face)))
            c.say("refracts", side=c.side, n=value * value)
            if seat != c.seat:
                await salvage(c, twin[0])
            return


async def salvage(c: Context, card: int) -> None:
    pile = c.world.where[card]
    if piles.is_discards(pile) and await play_super(c) and c.world.where[card] == pile:
        hands.pick_up(c, c.seat, card)


crystal.super_on_request(worth=1.0)


@crystal.adjusts(Faces, refracted, tier=Tier.LATE)
def multiply(c: Context, faces: Faces) -> None:
    beam = c.read(refracted)
    played = c.played(beam.side)
    if played and played.face == beam.of and faces.of[beam.side].is_attack:
        faces.of[beam.side].value *= beam.factor


def evening_worth(c: Context, _: EncounterStarts) -> float:
    sizes = ships.on_colonies(c, c.seat).values()
    return 0.5 if min(sizes) == 1 and max(sizes) > 3 else -0.3


@crystal.wild(
    EncounterStarts,
    when=lambda c, _: len(c.world.colonies(c.seat)) > 1 and ships.on_colonies(c, c.seat),
    worth=evening_worth,
    harm=TRIFLING,
)
async def rearrange(c: Context, _: EncounterStarts) -> None:
    free = await ships.free_to_leave(c, c.seat, ships.on_colonies(c, c.seat))
    total = sum(free.values())
    if not total:
        return
    limits = {
        planet: limit
        for planet in c.world.colonies(c.seat)
        if (limit := min(total, free.get(planet, 0) + ships.room(c, planet, total)))
    }

    def evenly() -> Picks:
        return [at for layer in range(total) for at in limits if layer < limits[at]][:total]

    options = [ask.place_option(planet, limit) for planet, limit in limits.items()]
    prompt = c.message("rearrange", n=total)
    shares = Counter(await ask.spread(c, c.seat, prompt, options, total, total, evenly))
    surplus, wanted = list((Counter(free) - shares).elements()), shares - Counter(free)
    for planet, count in wanted.items():
        await ships.move(c, c.seat, Counter(surplus[:count]), planet)
        del surplus[:count]
    c.say("rearranges", who=c.seat, n=wanted.total())
    for planet in wanted:
        await afterwards(c, Rejoined(planet))
