"""Windows, and the one gate through which anything is used.

The two call each other: a window puts uses through the gate, and the gate opens windows.
"""

from collections.abc import Sequence
from contextlib import suppress

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.book.abilities import FROM_HAND, Ability, Moment, Tier, Use
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, Ending, Power, eyes
from cosmic_tui.engine.public.decisions import Beat
from cosmic_tui.engine.public.terms import Phase, Place, Seat
from cosmic_tui.engine.timing.context import Context, by_the_rules, present
from cosmic_tui.engine.timing.moments import (
    Announced,
    CardShown,
    Discarded,
    Spending,
    SuperChance,
    Used,
    Winning,
    Zapped,
)
from cosmic_tui.engine.timing.offers import (
    choice_among,
    collect,
    identity,
    once_key,
    sheet_holding,
)
from cosmic_tui.engine.timing.pauses import GameOver, Pause, Skip, Stopped, decide
from cosmic_tui.engine.timing.queries import Victory
from cosmic_tui.engine.timing.victory import victory
from cosmic_tui.engine.world import World

_RESOLUTION = Phase.RESOLUTION  # looking up an enum member is slow
_HALVES = ("wild", "super")


async def offer(c: Context, moment: Moment, *, checks_win: bool = False) -> None:
    """Let every card respond to a moment, tier by tier, until all have passed in a row."""
    world = c.world
    tiers = world.listeners[type(moment)]
    if not tiers:
        return
    done: list[object] = []
    settled = -1
    while not _is_cut_short(world, moment, checks_win):
        for tier, abilities in tiers.items():
            if tier > settled and (
                (offers := collect(world, moment, abilities, done)) or world.beats
            ):
                break
        else:
            return
        await _settle_tier(world, moment, tier, offers, done, checks_win)
        # What was just done may have left a mark that listens in a later tier.
        tiers, settled = world.listeners[type(moment)], tier


async def step(c: Context, moment: Moment) -> None:
    """Offer a moment of a phase, which the game's end or a skip may cut short."""
    world = c.world
    state = world.state
    if world.listeners[type(moment)]:
        await offer(c, moment, checks_win=state.phase is not _RESOLUTION)
    if state.encounter.skip_to is not None:
        raise Skip


async def _settle_tier(
    world: World,
    moment: Moment,
    tier: Tier,
    offers: list[Context],
    done: list[object],
    checks_win: bool,
) -> None:
    event = type(moment)
    has_beats = world.beats and _may_hide_a_choice(world, event, tier)
    beat_due = has_beats
    order = world.timing_order()
    waiting = list(order)
    while offers or beat_due:
        chosen = _unprompted(offers, order, moment)
        if chosen is None:
            if beat_due:
                beat_due = False
                await Pause([], Beat(event.__name__, moment.prompt(), _user(world)))
            chosen = await _ask_in_turn(world, moment, offers, waiting)
        if chosen is not None:
            ability = chosen.ability
            if not ability.repeat:
                done.append(identity(chosen))
            await use(chosen, moment)
            if checks_win:
                await check_win(chosen)
            if _is_cut_short(world, moment, checks_win):
                return
            if ability.announced or not ability.mandatory:
                first = 0 if ability.mandatory else order.index(chosen.seat)
                waiting, beat_due = [*order[first:], *order[:first]], has_beats
        elif not waiting:
            return
        offers = collect(world, moment, world.listeners[event].get(tier, []), done)


async def _ask_in_turn(
    world: World, moment: Moment, offers: list[Context], waiting: list[Seat]
) -> Context | None:
    """Until somebody uses something. Those who pass are taken out of `waiting`.

    It stops early where the game is imagined meanwhile, since the offers are then out of date.
    """
    imaginings = world.imaginings
    while waiting and imaginings == world.imaginings:
        own = [c for c in offers if c.seat == waiting[0]]
        if own and (chosen := await _choose(own, moment)):
            return chosen
        del waiting[0]
    return None


def _user(world: World) -> Seat | None:
    """Of the innermost use under way, if they chose to make it."""
    if not world.running:
        return None
    ability, seat, _, _ = world.running[-1]
    return seat if ability.announced and not ability.mandatory else None


def _is_cut_short(world: World, moment: Moment, checks_win: bool) -> bool:
    return moment.closed or (checks_win and world.state.encounter.skip_to is not None)


def _may_hide_a_choice(world: World, event: type[Moment], tier: Tier) -> bool:
    """By public facts alone, and so not by which cards lie face down."""
    return world.state.phase is not Phase.SETUP and (
        tier in world.rules.hidden_tiers(event)
        or any(each.secret and each.origin != "in-play" for each in world.listeners[event][tier])
    )


def _unprompted(offers: list[Context], order: Sequence[Seat], moment: Moment) -> Context | None:
    """What happens with nobody asked: standing text, and mandatory uses where those come first."""
    forced = [
        c
        for c in offers
        if (ability := c.ability).mandatory
        and c.aim is None
        and (moment.mandatory_first or not ability.announced)
    ]
    if len(forced) <= 1:
        return forced[0] if forced else None
    return min(forced, key=lambda c: (c.agent is not None, order.index(c.seat)))


async def _choose(own: list[Context], moment: Moment) -> Context | None:
    """One player's turn in a window. They order their own effects as they like."""
    forced = [c for c in own if c.ability.mandatory]
    if forced:
        # What can be played at any time can wait.
        own = forced + [c for c in own if not (c.ability.mandatory or c.ability.anytime)]
        if len(own) == 1:
            return own[0]
    question, uses = choice_among(own, moment, moment.prompt(), must=forced)
    decision = question.decision
    decision.secret = any(option.secret for option in decision.options)
    decision.window = type(moment).__name__
    [pick] = await decide(question)
    return uses.get(pick)


async def use(c: Context, moment: Moment) -> None:
    world = c.world
    ability = c.ability
    world.running.append(identity(c))
    if ability.once:
        c.encounter.used.append(once_key(ability, c.seat))
    if not ability.announced:
        await take_effect(c, moment)
    elif ability.origin not in FROM_HAND or await reach(c, c.seat, c.card):
        await _announce_and_act(c, ability, moment)
    world.running.pop()


async def take_effect(c: Context, moment: Moment) -> None:
    """The ability's own part of a use, with nothing announced or spent."""
    with suppress(Stopped):
        await c.ability.act(c, moment)


async def _announce_and_act(c: Context, ability: Ability, moment: Moment) -> None:
    world = c.world
    held, world.held = world.held, []
    targets = (c.aim,) if isinstance(c.aim, int) else ()
    c.own_use = current = Use(ability, c.seat, moment, c.aim, c.own_power, targets, unheard=True)
    _log_use(c, ability)
    if ability.origin in FROM_HAND:
        _lay_on_table(c, current)
        await offer(c, CardShown(c.seat, c.card))
    elif c.own_card is not None:
        world.learn([c.own_card], EVERYONE)
    if not ability.declares:
        await _hear_answers(c, current)
    if not current.cancelled:
        told = len(world.events)
        await take_effect(c, moment)
        if len(world.events) == told:
            _quote(c, ability)
    if current.tidy:
        await current.tidy()
    if isinstance(moment, Announced):
        moment.use.answers.append(current)
    else:
        await _spend_use(c, current)
    if not current.cancelled:
        await offer(c, Used(current))
    world.held = held


def _log_use(c: Context, ability: Ability) -> None:
    log, origin, card = c.world.log, ability.origin, ability.card
    if isinstance(c.aim, int) and c.aim != c.seat:
        key = f"log.uses-{origin}-on" if origin in _HALVES else "log.uses-on"
        log(key, who=c.seat, card=card, target=c.aim)
    else:
        log(f"log.uses-{origin}", who=c.seat, card=card)
        if c.aim == c.seat:
            log("log.aimed-self", who=c.seat)


def _quote(c: Context, ability: Ability) -> None:
    """A card that has had nothing to say for itself would leave what follows without a cause."""
    if ability.origin in _HALVES:
        c.world.log(f"log.text-{ability.origin}", card=ability.card)
    elif ability.origin in ("hand", "in-play"):
        c.world.log("log.text", card=ability.card)


def _lay_on_table(c: Context, current: Use) -> None:
    world, ability = c.world, current.ability
    current.card = c.card
    current.origin = current.goes_to = world.where[c.card]
    if ability.then != "return":
        current.goes_to = piles.discards(world.state.backs[c.card])
        alien = world.power_of.get(ability.owner) if ability.then == "give-to-alien" else None
        if alien is not None and alien.holder is not None and not alien.hidden:
            current.goes_to = piles.hand(alien.holder)
    if ability.origin != "hand":
        c.encounter.flares.append(c.seat)
        c.encounter.barred.append(c.card)
    world.put(c.card, piles.TABLE, EVERYONE)


async def _hear_answers(c: Context, current: Use) -> None:
    current.unheard = False
    await offer(c, Announced(current))
    if isinstance(current.moment, Announced):
        # The cards of an exchange stay on the table until all of it is settled.
        current.moment.use.answers += current.answers
    else:
        for answer in current.answers:
            await _spend_use(c, answer)
    if current.zapped:
        await offer(c, Zapped(current))


async def declare(c: Context, *, targets: Sequence[Seat] = (), planet: Place | None = None) -> None:
    """From inside a use that `declares`, once its aims are chosen: name them, and hear answers.

    If it is cancelled, the use ends here.
    """
    current = c.use
    if targets:
        c.world.log("log.aimed-on", card=current.ability.card, target=list(targets))
    if planet is not None:
        c.world.log("log.aimed-at", card=current.ability.card, at=planet)
    current.targets, current.planet = targets or current.targets, planet
    if current.unheard:
        await hear_again(c)


async def hear_again(c: Context) -> None:
    """From inside a use that may be answered late. If it is cancelled, it ends here."""
    c.use.answers.clear()
    await _hear_answers(c, c.use)
    if c.use.cancelled:
        raise Stopped


async def _spend_use(c: Context, spent: Use) -> None:
    if spent.card is not None:
        await spend(c, Spending(spent.seat, spent.card, spent.goes_to, use=spent))


async def spend(c: Context, spending: Spending) -> None:
    """Take a played card off the table, unless an effect has taken it already."""
    world, card = c.world, spending.card
    if world.where[card] == piles.TABLE:
        await offer(c, spending)
    if world.where[card] != piles.TABLE:
        return
    pile = spending.goes_to
    if piles.is_discards(pile):
        world.put(card, pile, EVERYONE)
        await offer(c, Discarded(spending.seat, [card], played=True))
    else:
        holder = piles.HAND_OWNER.get(pile)
        world.put(card, pile, None if holder is None else eyes(holder), bottom=piles.is_deck(pile))
        if holder not in (None, spending.seat) and world.state.known[card] == EVERYONE:
            world.log("log.receives", who=present(holder), card=world.state.faces[card])


async def announce(c: Context) -> None:
    """From inside a clause: what follows is a use of the power, and ends here if it is zapped."""
    if not await _use_power(c, c.power):
        raise Stopped


async def _use_power(c: Context, power: Power) -> bool:
    """False if it is zapped."""
    ability = c.world.rules.bare_use(power.alien)
    user = Context(c.world, present(power.holder), ability, None, power)
    await _announce_and_act(user, ability, Moment())
    return not user.use.cancelled


async def reach(c: Context, seat: Seat, card: int) -> bool:
    """Playing a card from a sheet is a use of that power. False if the card cannot be played."""
    pile = c.world.where[card]
    if pile in piles.HAND_OWNER or pile in c.world.rules.open_sheets:
        return True
    sheet = sheet_holding(c.world, pile)
    return sheet is not None and await _use_power(c, sheet) and c.world.where[card] == pile


async def play_super(c: Context, about: object = None) -> Use | None:
    """From inside a power: let its holder add the super flare. Returns the use if it stands.

    A zap on the flare turns the power off, and so the power's use ends here too.
    """
    chance = SuperChance(c.power, about)
    await offer(c, chance)
    if c.power.alien in c.encounter.zapped:
        raise Stopped
    return chance.taken


async def check_win(c: Context) -> None:
    """End the game if anyone has won: all who have, win together."""
    world = c.world
    state = world.state
    if not (world.listeners[Victory] or max(world.abroad) >= world.goal or state.claimed_wins):
        return
    standing = victory(world, secrets=True)
    winners = standing.winners
    if not winners:
        return
    winning = Winning(list(winners))
    await offer(by_the_rules(world), winning)
    if not winning.winners:
        return
    who = sorted(winning.winners)
    carriers = [card for seat, card in standing.carried.items() if seat in who]
    if cards := list(dict.fromkeys([*carriers, *winning.changed_by])):
        reason = message("log.won-by-card", who=who[:], cards=cards)
    elif who == winners:
        reason = message("log.won-by-colonies", who=who[:], n=standing.goals[who[0]])
    else:
        reason = message("log.won-together", who=who[:])
    end_game(c, who, reason)


def end_game(c: Context, winners: list[Seat], reason: Message) -> None:
    c.world.state.ending = Ending(winners, reason)
    c.world.log(reason.key, **reason.values)
    raise GameOver
