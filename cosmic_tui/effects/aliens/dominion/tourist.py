from functools import partial
from typing import Any

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.effects.shared.fleets import spare_ships
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands, ships, unused_flares
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING, leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier, Use, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Mark, Power, eyes
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import Place, Seat, Ships, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.windows import CardsChosen, DestinyDone

tourist = Alien("tourist")
LINER = tourist.berth()
liner = tourist.flag("liner", "game", on_board=True)  # it lies before the player of its system
sailed = tourist.flag("sailed")
WAYS = {"clockwise": 1, "anticlockwise": -1}


def port(c: Context) -> Seat:
    return present(c.marks(liner)[0].target)


def passengers(c: Context) -> int:
    return c.world.count(c.seat, LINER)


def ashore(c: Context) -> Ships:
    """This player's ships on colonies in the liner's system."""
    here = c.world.system(port(c))
    return {at: count for at, count in ships.on_colonies(c, c.seat).items() if at in here}


async def board(c: Context, among: Ships, most: int) -> None:
    wanted = max(0, c.number("ships") - passengers(c))
    picked = await ask.ships(c, c.seat, c.message("who-boards", n=most), among, 0, most, wanted)
    await ships.move(c, c.seat, picked, LINER)
    if picked:
        c.say("boards", who=c.seat, n=sum(picked.values()))


async def call_at_home(c: Context) -> None:
    most, homes = (
        c.number("ships"),
        [at for at in c.world.colonies(c.seat) if at in c.world.system(c.seat)],
    )
    room = ships.berths(c, homes, most)
    can_leave = min(most, passengers(c), sum(room.values()))
    if (
        not can_leave
        or await ask.word(c, c.seat, c.message("at-home"), ("board", "leave")) == "board"
    ):
        await board(c, ashore(c), most)
    elif count := await ask.number(
        c, c.seat, c.message("how-many"), 0, can_leave, lambda: can_leave
    ):
        c.world.log("log.returns", who=c.seat, n=count)
        await ships.distribute(c, c.seat, LINER, count, room, "ask.return")


@tourist.clause(SettingUp, tier=Tier.LATE)
async def launch_the_liner(c: Context, _: SettingUp) -> None:
    c.leave(liner, target=c.seat, label=c.message("liner"))
    await call_at_home(c)


@tourist.lingering(
    Window, liner, tier=Tier.FIRST, when=lambda c, _: tourist.id not in c.world.power_of
)
async def scuttle(c: Context, _: Window) -> None:
    c.remove_mark(c.mark)


@tourist.power(
    DestinyDone,
    tier=Tier.EARLY,
    mandatory=True,
    when=lambda c, _: c.encounter.has_warning and passengers(c),
    harm=TRIFLING,
)
async def fall_overboard(c: Context, _: DestinyDone) -> None:
    await ships.lose(c, c.seat, {LINER: 1})


def landing_sites(c: Context, system: Seat) -> list[Place]:
    here = c.world.system(system)
    if system != c.encounter.defense or any(c.world.count(c.seat, at) for at in here):
        return []
    return ships.open_planets(c, c.seat, here)


def next_port(c: Context) -> Seat:
    return c.world.clockwise_from(port(c))[WAYS[str(c.aim)]]


def course_worth(c: Context, _: DestinyDone) -> float:
    """To a colony if it can, and home when it is empty."""
    there, circle = next_port(c), c.world.clockwise_from(c.seat)
    if not passengers(c):
        return 2.0 - min(circle.index(there), len(circle) - circle.index(there)) / 4
    return (
        2.0 if landing_sites(c, there) else 0.5 + len(hands.hand(c, there)) * (there != c.seat) / 20
    )


@tourist.power(
    DestinyDone,
    tier=Tier.EARLY,
    mandatory=True,
    label="sail",
    when=lambda c, _: not c.encounter.has_warning,
    aims=lambda c, _: list(WAYS),
    worth=course_worth,
    harm=TRIFLING,
)
async def sail(c: Context, _: DestinyDone) -> None:
    c.marks(liner)[0].target = next_port(c)
    c.leave(sailed)
    c.say("sails", who=port(c))
    if port(c) == c.seat:
        await call_at_home(c)


@tourist.super(
    DestinyDone,
    when=lambda c, _: c.marks(sailed) and ashore(c),
    worth=lambda c, _: 1.0 if not passengers(c) and spare_ships(ashore(c)) else -0.3,
)
async def take_on_passengers(c: Context, _: DestinyDone) -> None:
    if among := ashore(c):
        planet = await ask.planet(c, c.seat, c.message("from"), list(among), among.__getitem__)
        await board(c, {planet: among[planet]}, among[planet])


def excursions(c: Context, _: DestinyDone) -> list[str]:
    if not (c.marks(sailed) and passengers(c)):
        return []
    return ["disembark"] * bool(landing_sites(c, port(c))) + ["postcard"]


def excursion_worth(c: Context, _: DestinyDone) -> float:
    if c.aim == "disembark":
        return 3.0 if hints.near_win(c, c.seat) else 2.0
    return 0.8 if passengers(c) > 1 and port(c) in c.rivals and hands.hand(c, port(c)) else -0.5


def harm(c: Context, use: Use) -> float | None:
    return leads_to_a_colony(c, use) if use.aim == "disembark" else TRIFLING


@tourist.power(DestinyDone, tier=Tier.LATE, aims=excursions, worth=excursion_worth, harm=harm)
async def go_ashore(c: Context, _: DestinyDone) -> None:
    if c.aim == "postcard":
        await ships.return_ships(c, c.seat, {LINER: 1})
        await hands.take(c, c.seat, port(c), int(port(c) != c.seat))
    elif among := landing_sites(c, port(c)):
        planet = await ask.planet(
            c, c.seat, message("ask.colony-where"), among, partial(hints.colony_worth, c, c.seat)
        )
        await ships.land(c, planet, {c.seat: {LINER: passengers(c)}})


Sight = int | Power | Mark[Any]


def card_label(c: Context, card: int, number: int) -> Message | None:
    """Where it lies, if that is anywhere that the flare can look."""
    pile = c.world.where[card]
    kind, *rest = pile.split(":")
    if kind == "deck":
        return (
            c.message("top-of", deck=f"term.deck-{rest[0]}")
            if card == c.world.state.piles[pile][-1]
            else None
        )
    if kind == "front":
        return c.message("in-front", who=piles.FRONT_OWNER[pile], n=number)
    if kind == "sheet":
        return c.message("on-sheet", card=rest[0], n=number)
    if kind == "beside":
        return c.message("beside", at=rest[0])
    laid = (
        c.message("laid", who=each.seat, n=number)
        for each in c.encounter.played
        if each.card == card
    )
    return next(laid, None) if pile == piles.TABLE else None


def sights(c: Context) -> dict[str, tuple[Message, Sight]]:
    """All that is face down, and that this player has not seen."""
    state, own = c.world.state, eyes(c.seat)
    found: dict[str, tuple[Message, Sight]] = {}
    for pile in sorted(state.piles):
        unseen = [card for card in state.piles[pile] if not state.known[card] & own]
        cards = [card for card in unseen if state.backs[card] != piles.TOKEN]
        for number, card in enumerate(cards, 1):
            if label := card_label(c, card, number):
                found[pile if piles.is_deck(pile) else f"{pile}:{number}"] = label, card
    for flare in unused_flares.top(c, 1):
        found[piles.UNUSED_FLARES] = c.message("top-flare"), flare
    for power in state.powers:
        if power.hidden and power.holder not in (None, c.seat):
            found[f"alien:{power.holder}"] = c.message("alien-of", who=present(power.holder)), power
    for number, mark in enumerate(state.marks):
        if mark.label and not mark.known & own:
            found[f"secret:{number}"] = (
                c.message("secret-of", who=mark.seat, card=mark.source),
                mark,
            )
    return found


def opposing_card(c: Context) -> int | None:
    played = c.played(other(c.side)) if c.sides else None
    return played.card if played and played.face is None else None


@tourist.wild(
    Window,
    worth=lambda c, window: (
        0.2 if isinstance(window, CardsChosen) and opposing_card(c) is not None else -0.1
    ),
)
async def peek(c: Context, _: Window) -> None:
    among = sights(c)
    if not among:
        return
    options = [Option(pick, label) for pick, (label, _sight) in among.items()]

    def usual() -> str:
        return max(among, key=lambda pick: among[pick][1] == opposing_card(c))

    label, sight = among[
        (await ask.option(c, c.seat, c.message("look"), options, usual, secret=True)).id
    ]
    c.say("looks", who=c.seat)
    c.world.log(label.key, **label.values)
    c.world.state.exposures += 1
    if isinstance(sight, Mark):
        sight.known |= eyes(c.seat)
        secret = present(sight.label)
        c.world.tell((c.seat,), secret.key, **secret.values)
    elif isinstance(sight, Power):
        c.world.tell((c.seat,), "tourist.sees", card=sight.alien)
    else:
        c.world.learn([sight], eyes(c.seat))
        c.world.tell((c.seat,), "tourist.sees", card=c.world.state.faces[sight])
