from cosmic_tui.effects.prospects import needs_outright_win
from cosmic_tui.engine import combat, hints
from cosmic_tui.engine.actions import plays, powers
from cosmic_tui.engine.authoring import Alien
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.gate import play_super
from cosmic_tui.engine.moments import Announced, Zapped
from cosmic_tui.engine.phase_windows import Revealed

human = Alien("human")


@human.power(Revealed, welcomes_zap=True)
async def add(c: Context, _: Revealed) -> None:
    bonus = c.number("super_bonus" if await play_super(c) else "bonus")
    if not c.zapped:
        plays.add_to_total(c, c.side, bonus)


@human.clause(Zapped, while_zapped=True, when=lambda c, m: m.use.power is c.power and c.sides)
async def win_when_zapped(c: Context, _: Zapped) -> None:
    plays.win_automatically(c, c.side)


human.super_on_request(worth=1.0, welcomes_zap=True)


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
    welcomes_zap=True,
)
async def zap_self(c: Context, announced: Announced) -> None:
    powers.zap(c, announced.use)


def wild_worth(c: Context, _: Revealed) -> float:
    """The flare is given up, so it has to turn the encounter."""
    if combat.both_attack(c):
        return hints.swing(c, c.side, c.number("wild_attack") - combat.own_face(c).value) - 0.2
    return 2.0 if needs_outright_win(c) else -1.0


@human.wild(
    Revealed,
    when=lambda c, _: powers.holder_of(c, human.id) != c.opponent,
    then="give-to-alien",
    worth=wild_worth,
)
async def attack_42(c: Context, _: Revealed) -> None:
    plays.change_card(c, c.side, "attack", c.number("wild_attack"))
