from cosmic_tui.effects.shared.zapping import AGAINST_A_ZAP, cancel_zap
from cosmic_tui.engine.actions import decks, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.public.terms import REMOVED, WARP, Ships
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Announced, Lost

healer = Alien("healer")


def casualties(c: Context, lost: Lost) -> Ships:
    return ships.movable(c, lost.seat, {WARP: lost.to_warp, REMOVED: lost.removed})


def worth(c: Context, lost: Lost) -> float:
    is_dangerous = lost.seat != c.partner and hints.near_win(c, lost.seat)
    return -0.5 if is_dangerous and lost.to_warp + lost.removed > 2 else 0.7


@healer.power(
    Lost,
    when=lambda c, m: m.seat != c.seat and c.world.colonies(m.seat) and casualties(c, m),
    worth=worth,
)
async def heal(c: Context, lost: Lost) -> None:
    per_ship = lost.to_warp + lost.removed > 1 and await play_super(c)
    patients = casualties(c, lost)
    count = sum(patients.values())
    lost.to_warp = lost.removed = 0
    c.say("heals", who=c.seat, target=lost.seat, n=count)
    await ships.retrieve(c, lost.seat, patients.pop(WARP, 0))
    await ships.return_ships(c, lost.seat, patients)
    fee = count * c.number("super_cards_per_ship") if per_ship else c.number("cards")
    await decks.draw(c, c.seat, fee)


healer.super_on_request(worth=1.5)


healer.wild(Announced, **AGAINST_A_ZAP)(cancel_zap)
