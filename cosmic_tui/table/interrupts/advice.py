"""A hint's reason. A bot goes by the cards' own hints, which can miss what a rehearsal finds."""

from collections.abc import Mapping

from cosmic_tui.bots.hints import USUAL, is_spent
from cosmic_tui.catalog.schema import Card
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.public.decisions import PASS, Decision, Option
from cosmic_tui.engine.public.views import View
from cosmic_tui.table.interrupts.sides import behind_by, leaders_of, sides_of
from cosmic_tui.table.interrupts.stakes import Rehearsal
from cosmic_tui.table.protocol import Advice


def at_a_chance(
    advice: Advice,
    window: Decision,
    view: View,
    rehearsed: Mapping[str, Rehearsal],
    cards: Mapping[str, Card],
) -> Advice:
    [pick] = advice.picks
    urgent = [option for option, each in rehearsed.items() if each.urgent]
    if urgent and pick not in urgent and (pick == PASS or window.option(pick).secret):
        pick = max(urgent, key=lambda option: rehearsed[option].weight)
    if pick == PASS:
        return Advice([PASS], _why_pass(window, view, rehearsed, cards) or advice.reason)
    option, rehearsal = window.option(pick), rehearsed.get(pick)
    card, stake = option.card or "", rehearsal and rehearsal.stake
    if pick in urgent:
        return Advice([pick], message("stake.advice-urgent", card=card))
    if stake and stake.grave and stake.gain < 0:
        if stake.sure:
            return Advice([PASS], message("stake.advice-harms", card=card))
        return Advice([pick], message("stake.advice-gamble", card=card))
    aims = [each for each in window.options if each.card == option.card]
    worth_it = message("stake.advice-worth", card=card) if stake and stake.gain >= 0 else None
    return Advice([pick], _why_them(option, aims, view) or worth_it or advice.reason)


def at_a_question(advice: Advice, asked: Decision, view: View) -> Advice:
    """Where a card has a player picked, and the bot has no reason of its own."""
    if advice.reason != USUAL or len(advice.picks) != 1:
        return advice
    if any(option.place or option.card for option in asked.options):
        return advice
    reason = _why_them(asked.option(advice.picks[0]), asked.options, view)
    return Advice(advice.picks, reason or USUAL)


def _why_pass(
    window: Decision, view: View, rehearsed: Mapping[str, Rehearsal], cards: Mapping[str, Card]
) -> Message | None:
    stakes = [(window.option(pick), each.stake) for pick, each in rehearsed.items() if each.stake]
    for option, stake in stakes:
        if stake.gain > 0:
            key = "keep" if is_spent(option, cards) else "little"
            return message(f"stake.advice-{key}", card=option.card or "")
        if stake.grave and not stake.gain:
            return message("stake.advice-not-yours", card=option.card or "")
    kinds = {cards[option.card].kind for option in window.options if option.card}
    if "reinforcement" in kinds and (behind := _behind_by(view)):
        return message("stake.advice-short", n=behind)
    return None


def _behind_by(view: View) -> int:
    encounter = view.encounter
    if encounter is None:
        return 0
    return max((behind_by(s, encounter) or 0 for s in sides_of(view.seat, encounter)), default=0)


def _why_them(option: Option, aims: list[Option], view: View) -> Message | None:
    """What sets the player that is picked apart from the others that could be."""
    rivals = [each for each in aims if each.seat not in (None, option.seat, view.seat)]
    others = [each for each in view.players if each.seat in {rival.seat for rival in rivals}]
    if option.seat is None or option.seat == view.seat or not others:
        return None
    them = view.players[option.seat]
    if all(them.score > each.score for each in others):
        return message("stake.aim-leader", who=them.seat, n=them.score)
    if leaders_of(view.encounter) == {view.seat, them.seat}:
        return message("stake.aim-opponent", who=them.seat)
    if all(len(them.hand) > len(each.hand) for each in others):
        return message("stake.aim-cards", who=them.seat, n=len(them.hand))
    level = {each.seat for each in rivals if each.worth == option.worth}
    alike = [each.seat for each in others if each.seat in level and each.score == them.score]
    return message("stake.aim-alike", who=them.seat, others=alike) if alike else None
