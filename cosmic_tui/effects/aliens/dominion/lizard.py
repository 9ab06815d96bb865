from cosmic_tui.effects.shared.counting import counted_ships
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import boost_worth, reinforcements_in_hand
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME
from cosmic_tui.engine.book.abilities import Use
from cosmic_tui.engine.public.terms import REMOVED, SIDES, WARP, Outcome, Place
from cosmic_tui.engine.public.views import Ambition
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.queries import Ambitions, Strength, Totals, Victory
from cosmic_tui.engine.timing.windows import Resolving, Revealed

lizard = Alien("lizard", fixed=True)
doubled = lizard.flag("doubled")
kicked = lizard.flag("kicked")


def normal_at(c: Context, place: Place) -> list[int]:
    """A ship that a variant has marked is still one of them."""
    state, there = c.world.state, c.world.moored[c.seat].get(place, ())
    return [ship for ship in there if state.ships[ship].kind in ("", *state.settings.variants)]


def normal_left(c: Context) -> int:
    return sum(len(normal_at(c, place)) for place in c.world.fleet(c.seat) if place != REMOVED)


def whole_fleet(c: Context) -> int:
    return normal_left(c) + len(normal_at(c, REMOVED))


def supply(c: Context) -> int:
    return c.number("ships") - len(ships.of_kind(c, c.seat, lizard.id))


def victors(c: Context) -> list[int]:
    return normal_at(c, c.post(c.seat, c.side))[: supply(c)]


async def morph(c: Context, normal: list[int]) -> None:
    for ship in normal:
        c.world.add_ship(c.seat, c.world.state.ships[ship].place, lizard.id)
    c.say("morphs", who=c.seat, n=len(normal))
    await ships.remove_these(c, c.seat, normal)


def last_moult(c: Context, use: Use) -> float:
    user = c.as_seat(use.seat)
    left = normal_left(user) - len(normal_at(user, user.post(use.seat, user.side)))
    return ENDS_THE_GAME if left <= 0 else 0.0


@lizard.power(
    Resolving, when=lambda c, _: c.encounter.outcome == c.side and victors(c), harm=last_moult
)
async def metamorphose(c: Context, _: Resolving) -> None:
    normal, post = victors(c), c.post(c.seat, c.side)
    places = (at for at in c.world.fleet(c.seat) if at in c.world.state.planets or at == WARP)
    among = {at: n for at in places if at != post and (n := len(normal_at(c, at)))}
    most = min(c.number("super_ships"), supply(c) - len(normal))
    if among and most and await play_super(c):
        picked = await ask.ships(c, c.seat, c.message("which", n=most), among, most, most)
        normal += [ship for at, n in picked.items() for ship in normal_at(c, at)[:n]]
    await morph(c, normal)


lizard.super_on_request(worth=1.5)


@lizard.adjusts(Totals, "rule")
def scales(c: Context, totals: Totals) -> None:
    for side in SIDES:
        for seat in c.members(side):
            there = counted_ships(c, seat, side)
            if count := sum(c.world.state.ships[ship].kind == lizard.id for ship in there):
                totals.of[side].append(combat.bonus_addend(count * c.number("bonus"), lizard.id))


@lizard.adjusts(Victory, "power")
def fully_changed(c: Context, standing: Victory) -> None:
    if not normal_left(c):
        standing.carried[c.seat] = lizard.id


@lizard.adjusts(Ambitions, "power")
def seek_change(c: Context, ambitions: Ambitions) -> None:
    fleet = whole_fleet(c)
    gains: dict[Outcome, float] = {c.side: len(victors(c)) / fleet} if c.is_main else {}
    ambitions.of.append(Ambition(c.seat, 1 - normal_left(c) / fleet, per_outcome=gains))


def has_kicker(c: Context) -> bool:
    own = [each.card for each in c.encounter.played if each.seat == c.seat and each.shown]
    return c.is_main and bool(hands.of_kind(c, own, "kicker"))


def wild_worth(c: Context, _: Revealed) -> float:
    if c.aim == "kick":
        return boost_worth(c, present(present(c.played(c.side)).face).value)
    held = sum(reinforcements_in_hand(c))
    return 1.5 if hints.swing(c, c.side, 2 * held) > hints.swing(c, c.side, held) else -0.5


@lizard.wild(
    Revealed,
    when=lambda c, _: combat.own_face(c).is_attack,
    aims=lambda c, _: ("double", "kick") if has_kicker(c) else ("double",),
    worth=wild_worth,
)
async def evolve(c: Context, _: Revealed) -> None:
    c.leave(kicked if c.aim == "kick" else doubled, label=c.message(str(c.aim)))


@lizard.adjusts(Strength, doubled)
def double(c: Context, strength: Strength) -> None:
    if (strength.seat, strength.kind) == (c.seat, "reinforcement"):
        strength.value *= 2


@lizard.adjusts(Strength, kicked)
def kick(c: Context, strength: Strength) -> None:
    strength.value += (strength.seat, strength.kind) == (c.seat, "kicker")
