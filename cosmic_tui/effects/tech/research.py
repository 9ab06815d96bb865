"""Each player's action as Regroup opens, and the standing order that takes it for them."""

from collections.abc import Sequence

from msgspec.structs import replace

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.tech.cards import (
    TECH,
    Completed,
    Readiness,
    is_face_up,
    is_researched,
    researchers,
    scrap,
    techs,
)
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.book.abilities import THE_RULES
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, Mark
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.gate import check_win, offer
from cosmic_tui.engine.timing.pauses import Question, together

SHIPS_FOR_X = 4  # how far the standing order takes a tech that accepts any number
NOTHING = "nothing"


technology = Effects("technology", deck=TECH)
AUTOMATIC, ASK, _ = ORDERS = "automatic", "ask", "pause"
standing_order = technology.mark("order", str, lasts="game", might_be=lambda _: ORDERS)


def by_its_rules(c: Context) -> Context:
    """For a card that brings techs into a game without the variant."""
    return Context(c.world, c.seat, replace(THE_RULES, card=technology.id, owner=technology.id))


def projects(c: Context, seat: Seat) -> list[int]:
    """The player's face-down techs."""
    return [card for card in techs(c, seat) if not is_face_up(c, card)]


def ships_wanted(c: Context, tech: str) -> int:
    return c.world.rules.cards[tech].value or SHIPS_FOR_X


def _order(c: Context, seat: Seat) -> Mark[str]:
    for mark in c.marks(standing_order):
        if mark.seat == seat:
            return mark
    return c.leave(standing_order, AUTOMATIC, seat=seat)


async def ask_orders(c: Context, seats: Sequence[Seat]) -> None:
    words = [f"technology.{order}" for order in ORDERS]

    def question(seat: Seat) -> Question:
        order, prompt = _order(c, seat), message("technology.which-order")
        return ask.word_question(c, seat, prompt, words, lambda: order.data, secret=True)

    answers = await together(lambda: [question(seat) for seat in seats])
    for seat, [pick] in zip(seats, answers, strict=True):
        _order(c, seat).data = pick


async def take_actions(c: Context) -> None:
    for seat in c.world.timing_order():
        if projects(c, seat):
            await _take_action(c, seat)


async def _take_action(c: Context, seat: Seat) -> None:
    order = _order(c, seat).data
    if order == ASK:
        await _ask_action(c, seat)
    elif order == AUTOMATIC and (usual := _usual_action(c, seat)):
        action, card = usual
        if action == "research" and (colony := _largest_colony(c, seat)):
            # A plain shift leaves any named ship behind, so nothing is asked.
            c.world.shift(seat, colony, piles.on_card(card), 1)
            c.say("researches", who=seat, n=researchers(c, card))
        else:
            await _turn_up(c, seat, card)


def _largest_colony(c: Context, seat: Seat) -> Place | None:
    """Of those that can spare a ship."""
    spare = {planet: count for planet, count in ships.on_colonies(c, seat).items() if count > 1}
    return max(spare, key=spare.__getitem__, default=None)


def _can_complete(c: Context, card: int) -> bool:
    return is_researched(c, card) and not query(c.world, Readiness(card)).stays_hidden


def _usual_action(c: Context, seat: Seat) -> tuple[str, int] | None:
    for card in projects(c, seat):
        if _can_complete(c, card) and query(c.world, Readiness(card)).useful_now:
            return "complete", card
    for card in projects(c, seat):
        wanted = ships_wanted(c, c.world.state.faces[card])
        if researchers(c, card) < wanted and _largest_colony(c, seat):
            return "research", card
    return None


async def _ask_action(c: Context, seat: Seat) -> None:
    world = c.world
    spare = ships.on_colonies(c, seat)
    actions = [("research", card) for card in projects(c, seat) if spare]
    actions += [("complete" if _can_complete(c, t) else "abandon", t) for t in projects(c, seat)]
    by_id = {f"{action}:{world.state.faces[card]}": (action, card) for action, card in actions}
    options = []
    for option_id, (action, card) in by_id.items():
        tech = world.entry(card)
        label = c.message(action, card=tech.id, n=researchers(c, card), needed=tech.value or "X")
        options.append(Option(option_id, label, card=tech.id, secret=True))
    options.append(Option(NOTHING, c.message(NOTHING)))

    def usual() -> str:
        wanted = _usual_action(c, seat)
        return next((each for each in by_id if by_id[each] == wanted), NOTHING)

    pick = (await ask.option(c, seat, c.message("which-action"), options, usual, secret=True)).id
    if pick == NOTHING:
        return
    action, card = by_id[pick]
    if action == "research":
        spare = await ships.free_to_leave(c, seat, spare)
        picked = await ask.ships(c, seat, c.message("which-ship"), spare, 1, 1)
        await ships.move(c, seat, picked, piles.on_card(card))
        c.say("researches", who=seat, n=researchers(c, card))
    else:
        await _turn_up(c, seat, card)


async def _turn_up(c: Context, seat: Seat, card: int) -> None:
    world = c.world
    complete = _can_complete(c, card)
    world.learn([card], EVERYONE)
    c.say("completes" if complete else "abandons", who=seat, card=world.state.faces[card])
    if not complete:
        await scrap(c, card)
        return
    await offer(c, Completed(card))
    place = piles.on_card(card)
    await ships.return_ships(c, seat, {place: world.count(seat, place)})
    await check_win(c)
