from collections.abc import Callable
from typing import Unpack

from cosmic_tui.effects.rewards import hand_zap, ship_zap
from cosmic_tui.effects.shared.involvement import excuse_if_empty
from cosmic_tui.effects.shared.zapping import A_ZAP, zap_power
from cosmic_tui.effects.tech.cards import Completed, owner, scrap
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, plays, powers, ships
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME, stake, worth_stopping
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Played
from cosmic_tui.engine.public.terms import Seat, other
from cosmic_tui.engine.timing.authoring import Act, Effects, M, Traits
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import spend
from cosmic_tui.engine.timing.moments import Announced, Replaced, SheetCardShown, Spending
from cosmic_tui.engine.timing.windows import (
    CardsTurned,
    DestinyDrawn,
    EncounterStarts,
    HazardArrives,
)

omni_zap = Effects("omni-zap")
COST = 0.6  # of its ships, off every hint


async def pay(c: Context) -> None:
    among = ships.in_play(c, c.seat)
    if not among:
        return
    if await ask.word(c, c.seat, c.message("pay"), ("remove", "lose")) == "lose":
        await ships.lose_chosen(c, c.seat, c.number("lost"))
    else:
        count = c.number("removed")
        picked = await ask.ships(c, c.seat, c.message("which-ship"), among, count, count)
        await ships.remove(c, c.seat, picked)
    excuse_if_empty(c, c.seat, *among)


def way(event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
    """One of its uses, with the price in its hint and after its effect."""
    hint = traits["worth"]
    traits["worth"] = lambda c, m: (hint(c, m) if callable(hint) else hint) - COST

    def register(act: Act[M]) -> Act[M]:
        @omni_zap.play(event, **traits)
        async def act_and_pay(c: Context, moment: M) -> None:
            await act(c, moment)
            await pay(c)

        return act

    return register


way(Announced, **(A_ZAP | Traits[Announced](label="power")))(zap_power)
way(EncounterStarts, label="hand", aims=lambda c, _: [*c.others, c.seat], worth=hand_zap.worth)(
    hand_zap.replace_hand
)
way(Window, label="ship", aims=ship_zap.owners, worth=ship_zap.worth)(ship_zap.zap_ship)


@way(
    Announced,
    label="played",
    when=lambda _, m: m.use.card is not None,
    aims=lambda _, m: [m.use.seat],
    worth=lambda c, m: worth_stopping(c, m.use),
)
async def cancel_played(c: Context, announced: Announced) -> None:
    powers.cancel(c, announced.use)


def destiny_worth(c: Context, drawn: DestinyDrawn) -> float:
    return 0.8 if drawn.named == c.seat != c.offense and hints.near_win(c, c.offense) else -1.0


@way(
    DestinyDrawn,
    label="drawn",
    tier=Tier.FIRST,
    when=lambda _, m: not m.redraw,
    worth=destiny_worth,
)
async def cancel_destiny(c: Context, drawn: DestinyDrawn) -> None:
    c.say("cancels", card=c.world.state.faces[drawn.card])
    drawn.cancelled = True


@way(
    HazardArrives,
    label="hazard",
    tier=Tier.FIRST,
    when=lambda c, m: c.world.where[m.card] == piles.HAZARDS,
    worth=0.0,
)
async def cancel_hazard(c: Context, arrival: HazardArrives) -> None:
    c.say("cancels", card=c.world.state.faces[arrival.card])
    hands.discard_unowned(c, arrival.card)
    c.world.colonies_changed = True  # it may have had a say in who keeps their power
    await settle_colonies(c)


def tech_worth(c: Context, done: Completed) -> float:
    return (
        -2.0 if owner(c, done.card) in (c.seat, c.partner) else c.world.entry(done.card).value / 5
    )


@way(
    Completed,
    label="tech",
    tier=Tier.FIRST,
    when=lambda c, m: c.world.where[m.card] in piles.FRONT_OWNER,
    worth=tech_worth,
)
async def cancel_tech(c: Context, done: Completed) -> None:
    c.say("cancels", card=c.world.state.faces[done.card])
    await scrap(c, done.card)


def sheet_worth(c: Context, shown: SheetCardShown) -> float:
    if c.seat not in shown.victims:
        return -1.0
    return ENDS_THE_GAME + COST if shown.ends_the_game else 2.0


@way(SheetCardShown, label="sheet", worth=sheet_worth)
async def cancel_on_sheet(c: Context, shown: SheetCardShown) -> None:
    c.say("cancels", card=c.world.state.faces[shown.card])
    shown.cancelled = True


def revealed_by(c: Context, seat: Seat) -> list[Played]:
    on_table = [each for each in c.encounter.played if c.world.where[each.card] == piles.TABLE]
    return [each for each in on_table if each.seat == seat and each.shown]


def revealed_worth(c: Context, _: Moment) -> float:
    """Against the card that is beating this side."""
    if not (c.sides and c.target == c.opponent and hints.is_winning(c, other(c.side))):
        return -1.0
    return stake(c, c.side) if combat.opposing_face(c).value > 2 * hints.ORDINARY_CARD else 0.0


@way(
    CardsTurned,
    label="revealed",
    tier=Tier.FIRST,
    aims=lambda c, _: [seat for seat in c.world.timing_order() if revealed_by(c, seat)],
    worth=revealed_worth,
)
async def cancel_revealed(c: Context, _: CardsTurned) -> None:
    laid = {each.card: each for each in revealed_by(c, c.target)}
    if not laid:
        return
    card = await ask.card(c, c.seat, c.message("which"), list(laid), hints.best(c), secret=False)
    await strike_out(c, laid[card])


@way(
    Replaced,
    label="revealed",
    aims=lambda c, m: [present(c.leader(m.played.side))],
    worth=revealed_worth,
)
async def cancel_replacement(c: Context, replaced: Replaced) -> None:
    await strike_out(c, replaced.played)


async def strike_out(c: Context, played: Played) -> None:
    card = played.card
    c.say("cancels", card=c.world.state.faces[card])
    await spend(c, Spending(played.seat, card, piles.discards(c.world.state.backs[card])))
    if played.main:
        await reveal_another(c, played)
    else:
        c.encounter.played = [each for each in c.encounter.played if each is not played]


async def reveal_another(c: Context, played: Played) -> None:
    seat = present(c.leader(played.side))
    if not plays.encounter_cards(c, seat):
        await decks.ensure_encounter_card(c, seat)
    allowed = plays.encounter_cards(c, seat)
    card = await hands.choose_to_play(
        c, seat, c.message("another"), allowed.__contains__, hints.best(c)
    )
    if card is None:
        c.say("log.no-card", who=seat)
        plays.end_encounter(c, "none")
        return
    # What the opposing card became, it became for the card that is gone.
    opposing = present(c.played(other(played.side)))
    if opposing.was is None:
        opposing.face = combat.revealed_face(c, plays.card_id(opposing))
    await plays.replace_card(c, played.side, card)
