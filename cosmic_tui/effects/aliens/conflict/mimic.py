from cosmic_tui.effects.shared.flares import hand_without
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.copying import copies, repeat_as_own
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance, Used
from cosmic_tui.engine.timing.offers import worth_of
from cosmic_tui.engine.timing.windows import BeforeCards

mimic = Alien("mimic")


def opposing_hand(c: Context) -> int:
    return len(hands.hand(c, c.opponent))


async def discard_down(c: Context, among: list[int], count: int) -> None:
    fighters = [card for card in among if combat.is_encounter_card(c, card)]
    needed = max(fighters, key=lambda card: hints.card_worth(c, card), default=None)

    def dispensable(card: int) -> float:
        return float("-inf") if card == needed else -hints.card_worth(c, card)

    prompt = c.message("ask.discard", n=count)
    cards = await ask.cards(c, c.seat, prompt, among, count, count, dispensable)
    await hands.discard(c, c.seat, cards)


@mimic.power(BeforeCards)
async def match_hands(c: Context, _: BeforeCards) -> None:
    flare = await play_super(c)
    size = c.number("super_hand") if flare else opposing_hand(c)
    counted = hand_without(c, flare)
    if len(counted) > size:
        await discard_down(c, counted, len(counted) - size)
    else:
        await decks.draw(c, c.seat, size - len(counted))


def super_worth(c: Context, _: SuperChance) -> float:
    return (c.number("super_hand") + 1 - opposing_hand(c)) / 2


mimic.super_on_request(worth=super_worth)


def can_copy(c: Context, used: Used) -> bool:
    ability = used.use.ability
    return (
        used.use.seat != c.seat
        and (ability.origin == "wild" or c.world.rules.cards[ability.card].kind == "artifact")
        and bool(copies(c, used.use))
    )


def copy_worth(c: Context, used: Used) -> float:
    """The flare is given up, so a marginal copy is not worth it."""
    return max(worth_of(way, used.use.moment) for way in copies(c, used.use)) - 0.4


@mimic.wild(Used, when=can_copy, worth=copy_worth, then="give-to-alien")
async def copy(c: Context, used: Used) -> None:
    await repeat_as_own(c, used.use)
