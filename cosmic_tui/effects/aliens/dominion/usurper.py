from cosmic_tui.effects.shared.fleets import allied_ships
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import best_odds, low_total_wins
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model.state import Played, eyes
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Side, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.queries import PlayableCards
from cosmic_tui.engine.timing.windows import (
    AlliancesFormed,
    BeforeInvitations,
    CardsChosen,
    ChoosingCards,
)

usurper = Alien("usurper")
forced = usurper.side_mark("forced")
headcount = usurper.flag("headcount")


def is_forced(c: Context, side: Side) -> bool:
    """Whether it rules out a card that they hold is their secret, and so makes no difference."""
    seat = present(c.leader(side))
    every = [card for card in range(len(c.world.where)) if combat.is_encounter_card(c, card)]
    allowed = query(c.world, PlayableCards(seat, every)).cards
    is_bound = len(allowed) < len(every) and hands.can_play(c, seat, allowed.__contains__)
    return bool(c.played(side) or is_bound)


# A rule, since the sheet may be turned up or change hands once the cards are laid.
@usurper.rule(ChoosingCards, tier=Tier.LAST)
async def note_forced_cards(c: Context, _: ChoosingCards) -> None:
    for side in SIDES:
        if is_forced(c, side):
            c.leave(forced, side)


async def levy(c: Context, side: Side) -> list[Played]:
    """Each ally of that side lays a card."""
    if any(mark.data == side for mark in c.marks(forced)):
        return []
    laid = []
    for seat in list(c.encounter.allies[side]):
        await decks.ensure_encounter_card(c, seat)
        held = [card for card in hands.hand(c, seat) if combat.is_encounter_card(c, card)]
        for card in await ask.cards(c, seat, c.message("lay"), held, 1, 1, hints.best(c)):
            laid.append(plays.lay(c, seat, side, card))
    return laid


def is_seen(c: Context, played: Played) -> bool:
    return bool(c.world.state.known[played.card] & eyes(c.seat))


async def substitute(c: Context, side: Side, offered: list[Played]) -> None:
    old = c.played(side)
    if old is None or not offered:
        return
    colours = [player.colour for player in c.world.state.players]
    by_id = {"keep": old} | {colours[each.seat]: each for each in offered}
    options = [Option("keep", c.message("keep"))]
    for each in offered:
        label = c.message("unseen", who=each.seat)
        if is_seen(c, each):
            label = c.message("seen", who=each.seat, card=c.world.state.faces[each.card])
        options.append(Option(colours[each.seat], label, seat=each.seat))

    def appeal(pick: str) -> float:
        played = by_id[pick]
        worth = hints.card_worth(c, played.card) if is_seen(c, played) else hints.ORDINARY_CARD
        return worth if (side == c.side) != low_total_wins(c) else -worth

    prompt = c.message("replace", who=old.seat)
    new = by_id[
        (
            await ask.option(
                c, c.seat, prompt, options, lambda: max(by_id, key=appeal), secret=True
            )
        ).id
    ]
    if new is not old:
        c.say("replaces", who=new.seat, target=old.seat)
        plays.take_back(c, old)
        new.seat, new.main, new.source = old.seat, True, None


def worth(c: Context, _: CardsChosen) -> float:
    return 1.0 if c.encounter.allies[c.side] else 0.0


@usurper.power(
    CardsChosen, tier=Tier.FIRST, when=lambda c, _: any(c.encounter.allies.values()), worth=worth
)
async def accroach(c: Context, _: CardsChosen) -> None:
    laid = {side: await levy(c, side) for side in SIDES}
    own, opposing = laid[c.side], laid[other(c.side)]

    async def return_the_rest() -> None:
        for each in own + opposing:
            if not each.main:
                plays.take_back(c, each)

    c.use.tidy = return_the_rest
    c.world.learn([each.card for each in own], eyes(c.seat))
    await substitute(c, c.side, own)
    if opposing and await play_super(c):
        c.world.learn([each.card for each in opposing], eyes(c.seat))
    await substitute(c, other(c.side), opposing)


usurper.super_on_request(worth=1.0)


@usurper.wild(
    BeforeInvitations, worth=lambda c, _: (0.6 if c.is_defense else 0.3) - 2 * best_odds(c)
)
async def call_a_headcount(c: Context, _: BeforeInvitations) -> None:
    c.leave(headcount, label=c.proclaim("headcount"))


@usurper.lingering(AlliancesFormed, headcount, tier=Tier.LAST)
async def count_heads(c: Context, _: AlliancesFormed) -> None:
    attackers, defenders = (allied_ships(c, side) for side in SIDES)
    c.say("tally", offense=attackers, defense=defenders)
    plays.end_encounter(c, OFFENSE if attackers > defenders else DEFENSE)
