from collections import Counter
from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.captives import captives, take_captive
from cosmic_tui.effects.shared.fleets import real_ships
from cosmic_tui.effects.shared.players import enemies
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import powers, ships
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME, TRIFLING
from cosmic_tui.engine.book.abilities import Use
from cosmic_tui.engine.public.terms import Seat, other
from cosmic_tui.engine.public.views import Ambition
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.queries import Ambitions, Tokens
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import Resolved

arcade = Alien("arcade")
arcade.berth()


def wins_by(c: Context, margin: int) -> bool:
    totals = c.encounter.totals
    if not totals or c.encounter.outcome != c.side:
        return False
    ahead = totals[c.side] - totals[other(c.side)]
    if ahead >= 0:
        return ahead >= margin
    # A lower total has won by the gap only where it won for being the lower.
    return -ahead >= margin and combat.verdicts(c, (-2 * ahead,), c.side)[0].outcome != c.side


def victims(c: Context) -> list[Seat]:
    return [seat for seat in enemies(c) if real_ships(c, seat)]


def dominates(c: Context, _: Resolved) -> bool:
    crushes = combat.own_face(c).is_attack and combat.opposing_face(c).is_negotiate
    return (crushes or wins_by(c, c.number("margin"))) and bool(victims(c))


def progress(c: Context, extra: Seat | None = None) -> float:
    """With one more ship of that player's."""
    held = Counter(captives(c)) + Counter([] if extra is None else [extra])
    alike = max(held.values(), default=0)
    return max(alike / c.number("of_one_colour"), held.total() / c.number("in_all"))


def harm(c: Context, use: Use) -> float:
    user = Context(c.world, use.seat, use.ability, own_power=use.power)
    if progress(user, user.opponent) >= 1:
        return ENDS_THE_GAME
    return 0.3 if c.seat == user.opponent else TRIFLING


def allied_victims(c: Context) -> list[Seat]:
    return [seat for seat in victims(c) if seat != c.opponent]


@arcade.power(Resolved, when=dominates, harm=harm)
async def pwn(c: Context, _: Resolved) -> None:
    victim = c.opponent
    if allied_victims(c) and await play_super(c):
        among = allied_victims(c)
        victim = await ask.player(c, c.seat, c.message("whom"), among, partial(progress, c))
    prompt = message("ask.surrender", who=c.seat)
    picked = await ask.ships(c, victim, prompt, real_ships(c, victim), 1, 1)
    await take_captive(c, victim, picked, query(c.world, Tokens()).kinds)
    if progress(c) >= 1:
        powers.claim_win(c, c.seat)


def super_worth(c: Context, _: SuperChance) -> float:
    best = max(progress(c, seat) for seat in allied_victims(c))
    usual = progress(c, c.opponent if c.opponent in victims(c) else None)
    return -1.0 if best <= usual else 3.0 if best >= 1 else 1.0


arcade.super_on_request(worth=super_worth)


@arcade.adjusts(Ambitions, "power")
def high_score(c: Context, ambitions: Ambitions) -> None:
    ambitions.of.append(Ambition(c.seat, min(1.0, progress(c))))


@arcade.wild(Resolved, when=lambda c, _: wins_by(c, c.number("margin")), worth=1.0)
async def rub_it_in(c: Context, _: Resolved) -> None:
    async with at_once(c):
        for seat in c.members(other(c.side)):
            await ships.lose_chosen(c, seat, 1, among=ships.on_colonies(c, seat))
