from collections.abc import Callable
from functools import partial

from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.effects.shared import consent, fleets
from cosmic_tui.effects.shared.cards import others_with_cards
from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import alliances, decks, hands, plays, ships
from cosmic_tui.engine.advice import defaults, hints
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.model.state import Mark
from cosmic_tui.engine.public.terms import SIDES, Phase, Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import end_game
from cosmic_tui.engine.timing.moments import Winning
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.victory import colony_counts
from cosmic_tui.engine.timing.windows import (
    AlliancesFormed,
    Answered,
    Answering,
    BeforeDestiny,
    BeforeInvitations,
    Decided,
    EncounterEnded,
    EncounterStarts,
    Invited,
    Inviting,
    Resolved,
)

sniveler = Alien("sniveler")
# Its data are the players whose win waits, and its target the one who is to be encountered.
appeal = sniveler.mark("appeal", list[Seat], "game")
hearing = sniveler.flag("hearing")  # this is that encounter

GOOD_ATTACK = 14


async def refusers(
    c: Context,
    voters: list[Seat],
    prompt: Message,
    agrees: Callable[[Seat], object],
    *,
    all_vote: bool = False,
) -> list[Seat]:
    refused = []
    for seat in voters:
        if await ask.yes_no(c, seat, prompt, partial(agrees, seat)):
            c.say("agrees", who=seat)
            continue
        c.say("refuses", who=seat)
        refused.append(seat)
        if not all_vote:
            break
    return refused


def complaints(c: Context, _: BeforeInvitations) -> list[str]:
    world, points = c.world, colony_counts(c.world)
    open_to = {
        "ships": all(world.in_warp(c.seat) > world.in_warp(seat) for seat in c.others),
        "colonies": all(points[c.seat] < points[seat] for seat in c.others),
        "cards": True,
    }
    return [word for word, is_open in open_to.items() if is_open]


def worth(c: Context, _: BeforeInvitations) -> float:
    if c.aim == "ships":
        return c.world.in_warp(c.seat) / 3
    return 2.5 if c.aim == "colonies" else 1.1


@sniveler.power(BeforeInvitations, once=True, aims=complaints, worth=worth)
async def whine(c: Context, _: BeforeInvitations) -> None:
    await {"ships": want_ships, "colonies": want_a_colony, "cards": want_a_card}[str(c.aim)](c)


async def want_ships(c: Context) -> None:
    lost = c.world.in_warp(c.seat)
    c.say("whines-ships", who=c.seat, n=lost)
    if not await refusers(
        c, c.others, c.message("grant-ships", who=c.seat, n=lost), lambda _: True
    ):
        await ships.retrieve(c, c.seat, lost)
        return
    async with at_once(c):
        for seat in c.others:
            await ships.lose_chosen(c, seat, max(0, lost - c.world.in_warp(seat)))


def footholds(c: Context, seat: Seat) -> list[Place]:
    return [at for at in ships.on_colonies(c, seat) if c.world.is_foreign(seat, at)]


async def want_a_colony(c: Context) -> None:
    c.say("whines-colonies", who=c.seat)
    prompt = c.message("grant-colony", who=c.seat)
    if not await refusers(
        c, c.others, prompt, lambda seat: seat == c.partner or footholds(c, seat)
    ):
        await ships.found_colony(c, c.seat, fleets.open_abroad(c))
        return
    for seat in c.others:
        if among := footholds(c, seat):
            planet = await ask.planet(c, seat, c.message("give-up"), among)
            c.say("gives-up", who=seat, at=planet)
            await ships.return_ships(c, seat, {planet: c.world.count(seat, planet)})


def answers(c: Context, how: str, named: str, card: int) -> bool:
    """The card is one of those that are wanted."""
    if how == "named":
        return combat.is_encounter_card(c, card) and hands.answers_to(c, card, named)
    face, limit = combat.counts_as(c, card), c.world.rules.cards[named].value
    return face.is_attack and (face.value > limit if how == "above" else face.value < limit)


def wishes(c: Context) -> dict[str, list[str]]:
    """For each way of asking, the cards that can be named: the hand must have no such card."""
    cards = c.world.rules.cards
    attacks = sorted(hands.nameable(c, ["attack"]), key=lambda each: cards[each].value)
    real = {
        "above": attacks[:-1],
        "below": attacks[1:],
        "named": hands.nameable(c, ENCOUNTER_KINDS),
    }
    lacking = {
        how: [name for name in names if not any(answers(c, how, name, card) for card in c.hand)]
        for how, names in real.items()
    }
    return {how: names for how, names in lacking.items() if names}


async def want_a_card(c: Context) -> None:
    open_to = wishes(c)
    if not open_to:
        return
    how = await ask.word(c, c.seat, c.message("which-way"), list(open_to), secret=True)
    names, cards = open_to[how], c.world.rules.cards

    def usual() -> str:
        return min(names, key=lambda each: abs(cards[each].value - GOOD_ATTACK))

    named = await ask.name_card(c, c.seat, c.message(f"name-{how}"), names, usual, secret=True)
    c.say(f"whines-{how}", who=c.seat, card=named)

    def such_cards(seat: Seat) -> list[int]:
        return [card for card in hands.hand(c, seat) if answers(c, how, named, card)]

    def is_generous(seat: Seat) -> bool:
        return seat == c.partner or (len(such_cards(seat)) > 1 and seat != c.opponent)

    for seat in others_with_cards(c):
        prompt = c.message(f"grant-{how}", who=c.seat, card=named)
        if await consent.agrees(c, seat, prompt, such_cards(seat), partial(is_generous, seat)):
            gift = await ask.card(
                c, seat, c.message("gift", who=c.seat), such_cards(seat), hints.worst(c)
            )
            hands.give(c, seat, c.seat, [gift])
            return
    c.say("nobody-gives")
    async with at_once(c):
        for seat in c.others:
            await hands.discard(c, seat, such_cards(seat))


def is_left_out(c: Context, _: Moment) -> bool:
    return not any(c.seat in guests for guests in c.encounter.invited.values())


def complaining_worth(c: Context, moment: Moment) -> float:
    side = c.as_seat(c.target).side
    wanted = defaults.side_to_join(c, c.seat, SIDES) == side
    return 1.0 if wanted and c.encounter.invited[side] and isinstance(moment, Invited) else -0.3


def has_missed_turn(c: Context, moment: Moment) -> bool:
    if isinstance(moment, Answered):
        return c.seat not in moment.to_come
    return isinstance(moment, AlliancesFormed)


async def complain(c: Context, moment: Moment) -> None:
    side = c.as_seat(c.target).side
    guests = c.encounter.invited[side]

    def relents(_: Seat) -> object:
        return guests and defaults.guests(c, side, [c.seat])

    if await refusers(c, [c.target], c.message("invite", who=c.seat), relents):
        c.encounter.invited[side] = []
        c.say("no-allies", who=c.target)
        for seat in [each for each in c.encounter.allies[side] if each in guests]:
            await alliances.dismiss(c, seat, side)
        return
    guests.append(c.seat)
    c.world.log("log.invites", who=c.target, guests=guests[:])
    is_late = has_missed_turn(c, moment) and alliances.can_send(c, c.seat, side)
    if is_late and await ask.yes_no(c, c.seat, c.message("join", who=c.target)):
        await alliances.join(c, c.seat, side)


for moment in (Invited, Answered, AlliancesFormed):
    sniveler.wild(
        moment, when=is_left_out, aims=lambda c, _: (c.offense, c.defense), worth=complaining_worth
    )(complain)


@sniveler.super(
    Winning,
    tier=Tier.LATE,
    when=lambda c, m: m.joinable and c.seat not in m.winners and hints.near_win(c, c.seat),
    worth=3.0,
)
async def beg_a_share(c: Context, winning: Winning) -> None:
    prompt = c.message("share", who=c.seat)
    refused = await refusers(c, winning.winners, prompt, lambda _: True, all_vote=True)
    if not refused:
        winning.crown([*winning.winners, c.seat], c.ability.card)
    elif among := [seat for seat in refused if c.world.system(seat)]:
        target = await ask.player(
            c, c.seat, c.message("whom"), among, lambda seat: -len(hands.hand(c, seat))
        )
        label = c.proclaim("appeals", who=c.seat, target=target, winners=winning.winners[:])
        queue_hearing(c, c.leave(appeal, winning.winners[:], target=target, label=label))
        winning.winners.clear()


def queue_hearing(c: Context, mark: Mark[list[Seat]]) -> None:
    c.world.state.upcoming.clear()
    plays.queue_encounter(c, mark.seat, mark.target, Phase.REGROUP)


@sniveler.lingering(Winning, appeal, tier=Tier.FIRST)
async def hold_the_win(_: Context, winning: Winning) -> None:
    winning.winners.clear()


def is_the_hearing(c: Context, _: Moment) -> bool:
    encounter = c.encounter
    due = c.is_offense and (encounter.of_turn, encounter.defense) == (0, c.mark.target)
    return bool(c.marks(hearing)) or (due and c.world.state.phase is Phase.REGROUP)


@sniveler.lingering(EncounterStarts, appeal, tier=Tier.FIRST, when=is_the_hearing)
async def open_hearing(c: Context, _: EncounterStarts) -> None:
    c.leave(hearing)
    await decks.ensure_encounter_card(c, c.seat)


def is_overtaken(c: Context, moment: Moment) -> bool:
    """Any other encounter ends as soon as one can."""
    under_way = c.world.state.phase not in (Phase.START_TURN, Phase.RESOLUTION, Phase.WRAP_UP)
    return under_way and not is_the_hearing(c, moment)


async def break_off(c: Context, _: Moment) -> None:
    c.encounter.interrupted = True
    plays.end_encounter(c, "none")


for point in (BeforeDestiny, Decided, Window):
    sniveler.lingering(point, appeal, tier=Tier.FIRST, when=is_overtaken)(break_off)


@sniveler.lingering(EncounterEnded, appeal, tier=Tier.LAST)
async def come_next(c: Context, _: EncounterEnded) -> None:
    queue_hearing(c, c.mark)


@sniveler.lingering(Inviting, appeal, tier=Tier.LAST, when=is_mine)
async def invite_no_winner(c: Context, inviting: Inviting) -> None:
    inviting.allowed = [seat for seat in inviting.allowed if seat not in c.read(appeal)]


@sniveler.lingering(Answering, appeal, tier=Tier.LAST, when=lambda c, m: m.seat in c.read(appeal))
async def let_no_winner_join(c: Context, answering: Answering) -> None:
    answering.sides = [side for side in answering.sides if side not in c.sides]


@sniveler.lingering(Resolved, appeal, tier=Tier.FIRST, when=lambda c, _: c.marks(hearing))
async def give_the_verdict(c: Context, _: Resolved) -> None:
    victors = c.members(c.side) if c.won else c.read(appeal)
    partners = (c.world.partners[seat] for seat in victors)
    winners = sorted({*victors, *(seat for seat in partners if seat is not None)})
    end_game(c, winners, message("log.won-by-card", who=winners, cards=[c.ability.card]))
