from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.fleets import spare_ships
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Place
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import Verdict
from cosmic_tui.engine.timing.windows import (
    CardsChosen,
    Claim,
    Decided,
    Payouts,
    Resolved,
    Resolving,
    Revealed,
)

daredevil = Alien("daredevil")
lenient = daredevil.flag("lenient")
dare = daredevil.flag("dare")


def won_within(c: Context, limit: str) -> bool:
    totals = None if c.encounter.automatic_wins else c.encounter.totals
    return (
        c.won and totals is not None and abs(totals[OFFENSE] - totals[DEFENSE]) <= c.number(limit)
    )


def low_attacks(c: Context) -> list[int]:
    values = range(c.number("lowest"), c.number("highest") + 1)
    return [
        card for card in hands.of_kind(c, c.hand, "attack") if counts_as(c, card).value in values
    ]


def cut_worth(c: Context, card: int) -> float:
    def prize(verdict: Verdict) -> float:
        totals = verdict.totals
        narrow = totals is not None and abs(totals[OFFENSE] - totals[DEFENSE]) <= c.number("margin")
        return (2.0 + narrow) * (verdict.outcome == c.side)

    now, cut = combat.verdicts(c, (0, -counts_as(c, card).value), c.side)
    return prize(cut) - prize(now) or -1.0


@daredevil.power(
    Revealed,
    secret=True,
    when=lambda c, _: low_attacks(c),
    worth=lambda c, _: max(cut_worth(c, card) for card in low_attacks(c)),
)
async def cut_it_close(c: Context, _: Revealed) -> None:
    prompt = message("ask.discard", n=1)
    for card in await ask.cards(c, c.seat, prompt, low_attacks(c), 1, 1, partial(cut_worth, c)):
        plays.add_to_total(c, c.side, -counts_as(c, card).value)
        await hands.discard(c, c.seat, [card])


@daredevil.clause(
    Payouts,
    tier=Tier.EARLY,
    when=lambda c, _: won_within(c, "super_margin" if c.marks(lenient) else "margin"),
)
async def share_the_thrill(c: Context, due: Payouts) -> None:
    side = next(side for side in SIDES if side == c.encounter.outcome)
    c.say("close-call", side=side)
    due.claims += [Claim(seat, c.ships_in(seat, side)) for seat in c.members(side)]


@daredevil.super(
    Decided,
    tier=Tier.LATE,
    when=lambda c, _: won_within(c, "super_margin") and not won_within(c, "margin"),
    worth=1.5,
)
async def close_enough(c: Context, _: Decided) -> None:
    c.leave(lenient)


def wild_worth(c: Context, _: CardsChosen) -> float:
    """The odds are poor, so it takes a game that one colony would win."""
    spare = spare_ships(ships.on_colonies(c, c.seat))
    return 0.8 if hints.near_win(c, c.seat) and spare >= 2 * c.number("wild_ships") else -0.5


@daredevil.wild(CardsChosen, worth=wild_worth)
async def take_the_dare(c: Context, _: CardsChosen) -> None:
    c.leave(dare, target=c.seat, label=c.proclaim("dares", who=c.seat))


@daredevil.lingering(Resolving, dare, when=lambda c, _: won_within(c, "margin"))
async def pull_it_off(c: Context, _: Resolving) -> None:
    def worth(at: Place) -> float:
        return hints.colony_worth(c, c.seat, at) - (at == c.planet)

    c.remove_mark(c.mark)
    post = c.post(c.seat, c.side)
    among = ships.open_planets(c, c.seat, c.world.system(c.opponent))
    if (
        among
        and c.world.count(c.seat, post)
        and await ask.yes_no(c, c.seat, c.message("settle", who=c.opponent))
    ):
        planet = await ask.planet(c, c.seat, message("ask.colony-where"), among, worth)
        await ships.land(c, planet, {c.seat: {post: 1}})


@daredevil.lingering(Resolved, dare)
async def crash(c: Context, _: Resolved) -> None:
    c.remove_mark(c.mark)
    await ships.lose_chosen(c, c.seat, c.number("wild_ships"))
