from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import attack_would_win
from cosmic_tui.engine.advice.stopping import turns_the_encounter
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import DealFailing
from cosmic_tui.engine.timing.windows import Revealed

pacifist = Alien("pacifist")
peace = pacifist.flag("peace")


def turns_the_cheek(c: Context, _: Revealed) -> bool:
    return combat.own_face(c).is_negotiate and combat.opposing_face(c).is_attack


@pacifist.power(Revealed, when=turns_the_cheek, harm=turns_the_encounter)
async def win_by_peace(c: Context, _: Revealed) -> None:
    plays.win_automatically(c, c.side)
    c.leave(peace)


def has_won(c: Context) -> bool:
    return any(win.source == pacifist.id for win in c.encounter.automatic_wins)


@pacifist.lingering(
    Revealed, peace, repeat=True, when=lambda c, m: has_won(c) != turns_the_cheek(c, m)
)
async def follow_the_cards(c: Context, _: Revealed) -> None:
    if has_won(c):
        wins = c.encounter.automatic_wins
        wins[:] = [win for win in wins if win.source != pacifist.id]
        c.say("lapses", who=c.seat)
    else:
        plays.win_automatically(c, c.side)


def attack_worth(c: Context, _: Revealed) -> float:
    """Losing with an attack would forfeit the compensation."""
    wins = attack_would_win(c, c.number("wild_attack"))
    return 2.0 if wins and not hints.is_winning(c, c.side) else -1.0


@pacifist.wild(Revealed, when=turns_the_cheek, worth=attack_worth)
async def attack_after_all(c: Context, _: Revealed) -> None:
    plays.change_card(c, c.side, "attack", c.number("wild_attack"))


@pacifist.super(
    DealFailing, when=lambda c, m: {c.offense, c.encounter.defense} <= m.penalties.keys(), worth=1.5
)
async def shift_the_blame(c: Context, failing: DealFailing) -> None:
    failing.penalties[c.seat] -= c.number("super_fewer_ships")
    failing.penalties[c.opponent] += c.number("super_extra_ships")
