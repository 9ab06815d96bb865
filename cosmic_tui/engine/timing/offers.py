"""Who can use what at a moment, and how that is put to them."""

from collections.abc import Sequence
from functools import lru_cache

from cosmic_tui.catalog.text.wording import Message, Value
from cosmic_tui.engine.book.abilities import FROM_HAND, Ability, Aim, Moment
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, Power
from cosmic_tui.engine.public.decisions import PASS, Decision, Option
from cosmic_tui.engine.public.terms import SIDES, Phase, Seat
from cosmic_tui.engine.timing.context import Context, is_working, present, query, standing_users
from cosmic_tui.engine.timing.pauses import Picks, Question
from cosmic_tui.engine.timing.queries import FlareLimit, PowersFail
from cosmic_tui.engine.world import World

_PASSING = Option(PASS, Message("option.pass"))
_SETUP = Phase.SETUP  # looking up an enum member is slow


def sheet_holding(world: World, pile: piles.Pile) -> Power | None:
    """The working power that lets its holder play cards from that pile."""
    power = world.power_of.get(world.rules.playable_sheets.get(pile, ""))
    return power if power is not None and is_working(world, power) else None


def playable(world: World, seat: Seat) -> list[int]:
    """The hand, and the cards on any sheet that the player can play from."""
    cards = world.pile(piles.HANDS[seat])
    for pile, alien in world.rules.playable_sheets.items():
        power = None if pile in world.rules.sealed_sheets else world.power_of.get(alien)
        if power is not None and power.holder == seat and is_working(world, power):
            barred = world.rules.encounter_cards if pile in world.rules.open_sheets else ()
            cards += [card for card in world.pile(pile) if world.state.faces[card] not in barred]
    return cards


def _holder(world: World, ability: Ability, card: int) -> Context | None:
    """Who could play that card for this ability."""
    encounter = world.state.encounter
    pile = world.where[card]
    seat = piles.HAND_OWNER.get(pile)
    if seat is None:
        sheet = sheet_holding(world, pile)
        if sheet is None:
            return None
        seat = present(sheet.holder)
    if card in encounter.barred or world.state.phase is _SETUP:
        return None
    if ability.origin == "hand":
        return Context(world, seat, ability, card)
    flares = encounter.flares
    if seat in flares and flares.count(seat) >= query(world, FlareLimit(card=card)).most:
        return None
    power = world.power_of.get(ability.owner)
    if power is None or power.holder != seat or not is_working(world, power):
        return Context(world, seat, ability, card) if ability.origin == "wild" else None
    return Context(world, seat, ability, card, power) if ability.origin == "super" else None


def identity(c: Context) -> tuple[Ability, Seat, int | None, int]:
    """One holder's one ability, whatever it is aimed at."""
    return (c.ability, c.seat, c.own_card, id(c.own_mark))


def once_key(ability: Ability, seat: Seat) -> str:
    """A sheet's limit goes with the sheet, should it change hands."""
    return f"{ability.card}/{ability.label}/{'' if ability.origin == 'power' else seat}"


def allows(c: Context, ability: Ability, moment: Moment) -> bool:
    return (
        (ability.role == "any-player" or c.has_role(ability.role))
        and not (ability.once and once_key(ability, c.seat) in c.encounter.used)
        and (ability.when is None or bool(ability.when(c, moment)))
    )


def aimed(c: Context, ability: Ability, moment: Moment) -> list[Context]:
    if ability.aims is None:
        return [c]
    return [
        Context(c.world, c.seat, ability, c.own_card, c.own_power, c.own_mark, aim)
        for aim in ability.aims(c, moment)
    ]


def collect(
    world: World, moment: Moment, abilities: list[Ability], done: list[object]
) -> list[Context]:
    """Everything that could be used now, once for each aim."""
    users: list[Context] = []
    where, reachable = world.where, world.rules.playable_piles
    for ability in abilities:
        if ability.origin not in FROM_HAND:
            users += standing_users(world, ability)
            continue
        for card in world.handles[ability.card]:
            if where[card] in reachable and (holder := _holder(world, ability, card)):
                users.append(holder)
    if not users:
        return users
    offers: list[Context] = []
    for c in users:
        ability = c.ability
        if (done or world.running) and ((key := identity(c)) in done or key in world.running):
            continue
        if allows(c, ability, moment):
            offers += [c] if ability.aims is None else aimed(c, ability, moment)
    return offers


def option_for(c: Context) -> Option:
    """Its id is `CARD[/LABEL][:AIM][@SHEET]`."""
    world = c.world
    ability = c.ability
    from_hand, card = ability.origin in FROM_HAND, c.own_card
    sheet = None
    if from_hand and card is not None and world.where[card] not in piles.HAND_OWNER:
        sheet = sheet_holding(world, world.where[card])
    colour = world.state.players[c.aim].colour if isinstance(c.aim, int) else None
    option_id, label = _naming(ability, c.aim, colour, sheet.alien if sheet else None)
    face_down = card is not None and world.state.known[card] != EVERYONE
    return Option(
        option_id,
        label,
        card=ability.card,
        seat=c.aim if isinstance(c.aim, int) else None,
        secret=from_hand or face_down or ability.secret,
        anytime=ability.anytime,
    )


@lru_cache(maxsize=4096)
def _naming(
    ability: Ability, aim: Aim | None, colour: str | None, sheet: str | None
) -> tuple[str, Message]:
    named = ability.as_card or ability.label
    option_id = f"{ability.card}/{named}" if named else ability.card
    how = f"{ability.owner}.{ability.label}" if ability.label else f"option.how-{ability.origin}"
    key = "option.use"
    values: dict[str, Value] = {"how": how, "card": ability.as_card or ability.card}
    if isinstance(aim, int):
        option_id += f":{colour}"
        key, values["who"] = "option.use-on", aim
    elif aim is not None:
        option_id += f":{aim}"
        namespace = "term" if aim in SIDES else ability.owner
        key, values["word"] = "option.use-as", f"{namespace}.{aim}"
    if sheet is not None:
        option_id += f"@{sheet}"
        values["how"] = f"{sheet}.play-from"
    return option_id, Message(key, values)


def worth_of(c: Context, moment: Moment) -> float:
    """The card's own hint."""
    ability = c.ability
    is_use = ability.origin == "power" and ability.announced
    if is_use and not ability.welcomes_zap and query(c.world, PowersFail()).surely:
        return -1.0
    if c.aim is not None and c.aim == c.partner and not ability.may_help:
        return -1.0
    worth = ability.worth
    return worth(c, moment) if callable(worth) else worth


def choice_among(
    uses: list[Context], moment: Moment, prompt: Message, *, must: Sequence[Context]
) -> tuple[Question, dict[str, Context]]:
    """A question with an option for each use, and the uses by option id.

    It can be passed unless some are a `must`.
    """
    by_id: dict[str, Context] = {}
    options = [] if must else [_PASSING]
    for c in uses:
        option = option_for(c)
        if by_id.setdefault(option.id, c) is c:
            options.append(option)

    def usual() -> Picks:
        due = decision.options[: len(must)]
        return [max(due, key=lambda option: option.worth).id if due else PASS]

    def worth(option: Option) -> float:
        return 0.0 if option.id == PASS else worth_of(by_id[option.id], moment)

    decision = Decision(uses[0].seat, "one", prompt, options, [])
    return Question(decision, usual, worth), by_id
