from cosmic_tui.catalog.catalog import flare_id
from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.effects.shared.players import allied_sides
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.model.state import Face
from cosmic_tui.engine.public.terms import SIDES, Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.moments import NewHand
from cosmic_tui.engine.timing.queries import AsRevealed, Totals
from cosmic_tui.engine.timing.windows import Revealed

vox = Alien("vox")
loud = vox.side_mark("loud")


def value_of(c: Context, side: Side) -> int | None:
    """Of that side's attack as it now stands, but before any kicker."""
    played = c.played(side)
    if played is None or played.face is None or not combat.faces(c)[side].is_attack:
        return None
    if played.was:
        return played.face.value
    of = {each: Face(combat.UNREVEALED) for each in SIDES}
    for each in c.encounter.played:
        if each.main and (face := each.was or each.face):
            of[each.side] = Face(face.kind, face.value)
    return query(c.world, AsRevealed(of)).of[side].value


def quiet_sides(c: Context, _: Revealed) -> list[Side]:
    values = {side: value_of(c, side) for side in SIDES}
    return [
        side for side, value in values.items() if value is not None and value < c.number("volume")
    ]


def worth(c: Context, _: Revealed) -> float:
    return boost_worth(c, c.number("volume") - present(value_of(c, c.aimed_side)), c.aimed_side)


@vox.power(Revealed, aims=quiet_sides, worth=worth)
async def turn_it_up(c: Context, _: Revealed) -> None:
    plays.change_card(c, c.aimed_side, "attack", c.number("volume"))


def wild_worth(c: Context, _: Revealed) -> float:
    side = allied_sides(c)[0]
    return boost_worth(c, c.number("volume") - c.ships_in(c.seat, side), side)


@vox.wild(
    Revealed, when=lambda c, _: combat.faces(c)[allied_sides(c)[0]].is_attack, worth=wild_worth
)
async def shout(c: Context, _: Revealed) -> None:
    c.leave(loud, allied_sides(c)[0])


@vox.adjusts(Totals, loud)
def in_place_of_ships(c: Context, totals: Totals) -> None:
    side = c.read(loud)
    if own := [each for each in totals.ships(side) if each.seat == c.seat]:
        totals.remove(side, own)
        totals.of[side].append(combat.bonus_addend(c.number("volume"), flare_id(vox.id)))


@vox.super(NewHand, when=lambda c, m: is_mine(c, m) and m.size < c.number("volume"), worth=1.5)
async def one_louder(c: Context, fresh: NewHand) -> None:
    most = c.number("volume")
    fresh.size = await ask.number(c, c.seat, c.message("how-many"), fresh.size, most, lambda: most)
    fresh.kept.append(c.card)
