"""What the types of special ship share: the marked ship, and the charge of its action."""

from collections.abc import Callable, Sequence
from typing import Unpack

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Mark
from cosmic_tui.engine.phases.turns import ENCOUNTERS_A_TURN
from cosmic_tui.engine.public.terms import REMOVED, TRANSIT, WARP, Phase, Place, Seat, Side
from cosmic_tui.engine.timing.authoring import Act, Effects, Traits
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Moved, SettingUp
from cosmic_tui.engine.timing.queries import Fleet
from cosmic_tui.engine.timing.windows import TurnEnds

SPENT = "spent"


def marked(c: Context, seat: Seat) -> list[int]:
    """A list of one, or of none where a situation has left the player no ship to mark."""
    return ships.of_kind(c, seat, present(c.source))


def whereabouts(c: Context) -> Place | None:
    """Of this player's special ship, while they control it."""
    for ship in marked(c, c.seat):
        place = c.world.state.ships[ship].place
        if place not in (WARP, TRANSIT, *c.world.warp_worlds) and not _is_gone(place):
            return place
    return None


def side_joined(c: Context) -> Side | None:
    return next((side for side in c.sides if c.post(c.seat, side) == whereabouts(c)), None)


def _is_gone(place: Place) -> bool:
    return place == REMOVED or place.startswith(piles.CAPTIVITY)


def _spent(c: Context, seat: Seat) -> list[Mark[None]]:
    return [m for m in c.marks(c.world.rules.marks[present(c.source), SPENT]) if m.seat == seat]


def _recharge(c: Context, seat: Seat) -> None:
    for mark in _spent(c, seat):
        c.remove_mark(mark)
        c.say("special-ships.recharges", who=seat, card=mark.source)


def _ordinary(c: Context, among: Sequence[int]) -> list[int]:
    return [ship for ship in among if ship not in c.world.special_ships]


def mark_ship(c: Context, kind: str, ship: int) -> None:
    """The marker leaves any other ship of that player's."""
    fleet = c.world.state.ships
    for old in ships.of_kind(c, fleet[ship].owner, kind):
        fleet[old].kind = ""
    fleet[ship].kind = kind
    c.world.index_board()
    c.say("special-ships.marks", who=fleet[ship].owner, card=kind, at=fleet[ship].place)


async def _mark_ships(c: Context, _: SettingUp) -> None:
    world, kind = c.world, present(c.source)
    for seat in world.timing_order():
        among = [at for at in world.colonies(seat) if _ordinary(c, world.moored[seat][at])]
        if among:
            prompt = message("special-ships.where", card=kind)
            planet = await ask.planet(c, seat, prompt, among)
            mark_ship(c, kind, _ordinary(c, world.moored[seat][planet])[0])


def _count_as_one_of_the_fleet(c: Context, fleet: Fleet) -> None:
    fleet.ships -= len(marked(c, fleet.seat))


async def _back_from_the_warp(c: Context, moved: Moved) -> None:
    seat, kind, fleet = moved.seat, present(c.source), c.world.state.ships
    own = marked(c, seat)
    is_own_regroup = c.world.state.phase is Phase.REGROUP and seat == c.offense
    if set(own) & set(moved.ships):
        _recharge(c, seat)
    elif is_own_regroup and all(_is_gone(fleet[ship].place) for ship in own):
        fresh = _ordinary(c, moved.ships)
        if fresh and await ask.yes_no(c, seat, message("special-ships.replace", card=kind)):
            mark_ship(c, kind, fresh[0])
            _recharge(c, seat)


def _is_retrieval(_: Context, moved: Moved) -> bool:
    return moved.source == WARP and moved.target != TRANSIT and not _is_gone(moved.target)


async def _rest(c: Context, ended: TurnEnds) -> None:
    if c.world.state.turn.encounters < ENCOUNTERS_A_TURN:
        _recharge(c, ended.seat)


class SpecialShip(Effects):
    def __init__(self, card_id: str) -> None:
        super().__init__(card_id)
        self._spent = self.flag(SPENT, "game", on_board=True)
        self.rule(SettingUp, tier=Tier.LAST)(_mark_ships)
        self.adjusts(Fleet, "rule", Tier.LAST)(_count_as_one_of_the_fleet)
        self.rule(Moved, when=_is_retrieval)(_back_from_the_warp)
        self.rule(TurnEnds)(_rest)

    def action(self, **traits: Unpack[Traits[Window]]) -> Callable[[Act[Window]], Act[Window]]:
        """At any time, while the ship is charged and in its owner's control."""
        also = traits["when"]
        traits["when"] = lambda c, m: not _spent(c, c.seat) and whereabouts(c) and also(c, m)
        traits["mandatory"], traits["announced"] = False, True

        def register(act: Act[Window]) -> Act[Window]:
            @self.everyone(Window, **traits)
            async def spend_and_act(c: Context, window: Window) -> None:
                c.leave(
                    self._spent, target=c.seat, label=message("special-ships.spent", card=self.id)
                )
                await act(c, window)

            return act

        return register
