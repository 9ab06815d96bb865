from cosmic_tui.effects.shared.cards import others_with_cards
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import declare, play_super
from cosmic_tui.engine.timing.windows import Targeting

will = Alien("will")


def haunts(c: Context, seat: Seat) -> list[Place]:
    """Their home planets, and their colonies in any system."""
    world = c.world
    planets = [at for at in world.state.planets if at not in world.warp_worlds]
    return [at for at in planets if at in world.system(seat) or world.count(seat, at)]


def appeal(c: Context, seat: Seat, planets: list[Place]) -> float:
    """Of the easiest colony to be won from that player there."""
    return max(
        (5 * hints.colony_worth(c, c.seat, each) - c.world.count(seat, each) for each in planets),
        default=0.0,
    )


def meet_anywhere(c: Context, seat: Seat) -> None:
    c.encounter.defense = seat
    c.encounter.targets = haunts(c, seat)


@will.power(Targeting, when=lambda c, _: c.encounter.defense is None, declares=True)
async def choose(c: Context, _: Targeting) -> None:
    peeks = await play_super(c)
    if peeks and (holders := others_with_cards(c)):
        seen = await ask.player(c, c.seat, c.message("peek"), holders, lambda s: prospect(c, s))
        hands.show(c, seen, hands.hand(c, seen), c.seat)
    among = [seat for seat in c.rivals if haunts(c, seat)]
    seat = await ask.player(c, c.seat, c.message("whom"), among, lambda s: prospect(c, s))
    await declare(c, targets=[seat])
    meet_anywhere(c, seat)


def prospect(c: Context, seat: Seat) -> float:
    return appeal(c, seat, haunts(c, seat)) + hints.threat(c, seat) / 2


will.super_on_request(when=lambda c, _: others_with_cards(c), worth=0.5)


def can_pursue(c: Context, targeting: Targeting) -> bool:
    if c.encounter.defense is not None or targeting.named not in c.rivals:
        return False
    seat = present(targeting.named)
    return any(at not in c.world.system(seat) for at in haunts(c, seat))


def pursuing_worth(c: Context, targeting: Targeting) -> float:
    seat = present(targeting.named)
    return min(1.5, appeal(c, seat, haunts(c, seat)) - appeal(c, seat, c.world.system(seat)))


@will.wild(Targeting, when=can_pursue, worth=pursuing_worth)
async def pursue(c: Context, targeting: Targeting) -> None:
    meet_anywhere(c, present(targeting.named))
