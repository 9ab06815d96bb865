from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import hands, plays, powers
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import (
    attack_would_win,
    low_total_wins,
    needs_outright_win,
)
from cosmic_tui.engine.advice.stopping import zaps_for_a_win
from cosmic_tui.engine.book.abilities import Use
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import offer, play_super
from cosmic_tui.engine.timing.moments import Announced, Zapped
from cosmic_tui.engine.timing.offers import playable
from cosmic_tui.engine.timing.windows import Revealed

human = Alien("human")
boosted = human.mark("boosted", int)  # the flare


@human.power(Revealed, welcomes_zap=True)
async def add(c: Context, _: Revealed) -> None:
    flare = await play_super(c)
    plays.add_to_total(c, c.side, c.number("super_bonus" if flare else "bonus"))
    if flare:
        c.leave(boosted, flare.card)


def holds_played_flare(c: Context, _: Revealed) -> bool:
    return any(mark.data in playable(c.world, c.seat) for mark in c.marks(boosted))


@human.clause(
    Revealed,
    mandatory=False,
    label="zap",
    when=holds_played_flare,
    worth=lambda c, _: (2.0 if c.is_main else 0.5) if needs_outright_win(c) else -1.0,
)
async def zap_after_all(c: Context, revealed: Revealed) -> None:
    await hands.discard(c, c.seat, [mark.data for mark in c.marks(boosted)])
    use = Use(c.ability, c.seat, revealed, None, c.power)
    powers.zap(c, use)
    await offer(c, Zapped(use))


@human.clause(Zapped, while_zapped=True, when=lambda c, m: m.use.power is c.power and c.sides)
async def win_when_zapped(c: Context, _: Zapped) -> None:
    plays.win_automatically(c, c.side)


human.super_on_request(worth=lambda c, _: -1.0 if low_total_wins(c) else 1.0, welcomes_zap=True)


def hopeless(c: Context, _: Announced) -> float:
    """The flare is worth spending only where its bonus would not be enough."""
    if not needs_outright_win(c) or hints.swing(c, c.side, c.number("super_bonus")) > 0:
        return -1.0
    return 2.0 if c.is_main else 0.5


@human.super(
    Announced,
    label="zap",
    when=lambda c, m: m.use.power is c.power,
    then="discard",
    worth=hopeless,
    harm=zaps_for_a_win,
    welcomes_zap=True,
)
async def zap_self(c: Context, announced: Announced) -> None:
    powers.zap(c, announced.use)


def wild_worth(c: Context, _: Revealed) -> float:
    """The flare is given up, so it has to turn the encounter."""
    if combat.both_attack(c):
        return hints.swing(c, c.side, c.number("wild_attack") - combat.own_face(c).value) - 0.2
    enough = attack_would_win(c, c.number("wild_attack"))
    return 2.0 if enough and needs_outright_win(c) else -1.0


@human.wild(
    Revealed,
    when=lambda c, _: powers.holder_of(c, human.id) != c.opponent,
    then="give-to-alien",
    worth=wild_worth,
)
async def attack_42(c: Context, _: Revealed) -> None:
    plays.change_card(c, c.side, "attack", c.number("wild_attack"))
