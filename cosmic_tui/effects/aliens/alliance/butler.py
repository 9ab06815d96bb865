from collections.abc import Sequence

from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import attacks_in_hand
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import chance
from cosmic_tui.engine.public.terms import OFFENSE, Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import announce, play_super
from cosmic_tui.engine.timing.moments import Sending
from cosmic_tui.engine.timing.windows import Aiming, EncounterStarts, Inviting

butler = Alien("butler")
loading = butler.flag("loading")
deferring = butler.flag("deferring")

AIM, LAUNCH, NEITHER = "aim", "launch", "neither"


def stands_to_lose(c: Context, targets: Sequence[Place]) -> bool:
    """The gate could be aimed where a win would gain the offense no colony."""
    return len({hints.colony_worth(c, c.offense, planet) > 0 for planet in targets}) > 1


async def is_tipped(c: Context, aiming: Aiming) -> bool:
    held = len(hands.hand(c, c.offense))
    if not held:
        return False
    tip = min(held, c.number("super_tip" if held > 1 and await play_super(c) else "tip"))

    def usual() -> bool:
        if c.offense == c.partner:
            return False
        return held > tip + 2 and (
            stands_to_lose(c, aiming.targets) or hints.near_win(c, c.offense)
        )

    if not await ask.yes_no(c, c.offense, c.message("tip", who=c.seat, n=tip), usual):
        c.say("no-tip", who=c.offense)
        return False
    c.say("tips", who=c.offense, target=c.seat)
    hands.give(c, c.offense, c.seat, chance.sample(c.world.state, hands.hand(c, c.offense), tip))
    return True


@butler.clause(Aiming, role="not-offense")
async def serve(c: Context, aiming: Aiming) -> None:
    if await is_tipped(c, aiming):
        return
    chores = [AIM] * (len(aiming.targets) > 1) + [LAUNCH, NEITHER]

    def usual() -> str:
        if c.offense == c.partner:
            return NEITHER
        return AIM if stands_to_lose(c, aiming.targets) else LAUNCH

    chore = await ask.word(c, c.seat, c.message("chore", who=c.offense), chores, usual)
    if chore == NEITHER:
        return
    await announce(c)
    c.say(f"will-{chore}", who=c.seat, target=c.offense)
    if chore == AIM:
        aiming.picker = c.seat
    else:
        c.leave(loading)


butler.super_on_request(worth=0.5)


@butler.lingering(Sending, loading, when=lambda c, m: m.seat == c.offense)
async def load_the_gate(c: Context, sending: Sending) -> None:
    sending.picker = c.seat
    c.remove_mark(c.mark)


def stand_ins(c: Context, _: EncounterStarts) -> list[Seat]:
    """An extra encounter may have its defense already."""
    defense = c.encounter.defense
    return [seat for seat in c.others if defense is None or defense in c.as_seat(seat).rivals]


def deferring_worth(c: Context, _: EncounterStarts) -> float:
    """With a poor hand, ride along with the player who is furthest behind."""
    if max(attacks_in_hand(c), default=0) >= hints.ORDINARY_CARD or hints.near_win(c, c.target):
        return -1.0
    return 1.0 - hints.threat(c, c.target) / 5


@butler.wild(EncounterStarts, tier=Tier.FIRST, aims=stand_ins, worth=deferring_worth)
async def defer(c: Context, _: EncounterStarts) -> None:
    c.say("after-you", who=c.seat, target=c.target)
    c.leave(deferring)
    c.encounter.offense = c.target
    c.world.log("log.offense", who=c.target)


@butler.lingering(
    Inviting,
    deferring,
    tier=Tier.LAST,
    when=lambda c, m: m.side == OFFENSE and c.seat in m.allowed,
)
async def must_be_invited(c: Context, inviting: Inviting) -> None:
    inviting.required.append(c.seat)
