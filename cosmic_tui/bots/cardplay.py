"""A rule of thumb for the encounter card: win the fight at hand, as cheaply as may be."""

from collections.abc import Iterable

from cosmic_tui.bots.bargaining import card_price
from cosmic_tui.bots.model.board import best
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.lineup import Lineup, would_win
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE
from cosmic_tui.engine.timing.context import present

# Chances of winning the encounter.
WORTH_A_FIGHT = 0.45
HOPELESS = 0.25
THRIFT = 0.08  # given up for a cheaper card
PEACEFUL = ("negotiate", "retreat")


def own_chance(forecast: Forecast, lineup: Lineup, face: str) -> float:
    chance = forecast.chance(lineup, face)
    return chance if forecast.led == OFFENSE else 1 - chance


def pick_card(forecast: Forecast, lineup: Lineup, faces: Iterable[str], bluff: float) -> str:
    """`bluff` is how much better its chance must be before it fights rather than negotiates."""
    board, side = forecast.board, present(forecast.led)
    cards = sorted(
        (board.evaluation.cards[face] for face in faces),
        key=lambda card: (card_price(card), card.value),
    )
    peace = next((card.id for card in cards if card.kind in PEACEFUL), None)
    chances = {
        card.id: own_chance(forecast, lineup, card.id)
        for card in cards
        if card.kind not in PEACEFUL
    }
    if peace and (not chances or forecast.duel.yielding[side] == side):
        return peace
    if would_win(board, lineup):
        return best(chances)
    if board.craves_losses():
        return min(chances, key=chances.__getitem__)
    top = max(chances.values())
    if side == DEFENSE and board.standings[board.seat].spare_homes == 0 and lineup.defense[0][1]:
        bluff -= WORTH_A_FIGHT - HOPELESS
    if peace and top < WORTH_A_FIGHT + bluff:
        return peace
    return next(face for face in chances if top < HOPELESS or chances[face] >= top - THRIFT)


def why_card(forecast: Forecast, lineup: Lineup, face: str) -> Message:
    board, side = forecast.board, present(forecast.led)
    if board.craves_losses() and not would_win(board, lineup):
        return Message("bots.own-way")
    if board.evaluation.cards[face].kind in PEACEFUL and forecast.duel.yielding[side] != side:
        return Message("bots.negotiate")
    chance = own_chance(forecast, lineup, face)
    if chance < HOPELESS and not would_win(board, lineup):
        return Message("bots.throw-away")
    return message("bots.chance", card=face, n=max(5, min(95, 5 * round(20 * chance))))
