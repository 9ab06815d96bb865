from cosmic_tui.catalog.schema import HAND_CARDS
from cosmic_tui.effects.shared.cards import others_with_cards
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare, offer
from cosmic_tui.engine.timing.moments import Taking
from cosmic_tui.engine.timing.windows import BeforeCards

finder = Effects("finder")

PRIZE = 13


def known_prize(c: Context) -> int | None:
    """The best card that the target is known to hold, if it is worth taking."""
    known = [each for each in hands.hand(c, c.target) if c.world.state.known[each] & eyes(c.seat)]
    known.sort(key=c.world.state.faces.__getitem__)
    prizes = [card for card in known if hints.card_worth(c, card) >= PRIZE]
    return max(prizes, key=hints.best(c), default=None)


def best_guess(c: Context) -> str | None:
    """The highest attack of which a copy is neither in this hand nor discarded."""
    world = c.world
    seen = {*c.hand, *(card for card, pile in enumerate(world.where) if piles.is_discards(pile))}
    unseen = [world.entry(card) for card in range(len(world.where)) if card not in seen]
    attacks = [(entry.value, entry.id) for entry in unseen if entry.kind == "attack"]
    return max(attacks)[1] if attacks else None


def worth(c: Context, window: Window) -> float:
    if known_prize(c) is not None:
        return 1.0
    return 0.5 if isinstance(window, BeforeCards) and c.is_main and c.target == c.opponent else 0.0


@finder.play(Window, aims=lambda c, _: others_with_cards(c), worth=worth, declares=True)
async def search(c: Context, _: Window) -> None:
    def usual() -> str | None:
        prize = known_prize(c)
        return best_guess(c) if prize is None else c.world.state.faces[prize]

    prompt = c.message("name", who=c.target)
    named = await ask.name_card(
        c, c.seat, prompt, hands.nameable(c, HAND_CARDS), usual, secret=True
    )
    c.say("names", who=c.seat, card=named)
    await declare(c)
    hands.show(c, c.target, hands.hand(c, c.target), c.seat)
    found = [card for card in hands.hand(c, c.target) if hands.answers_to(c, card, named)][:1]
    harmless = c.world.rules.cards[named].kind != "rift"
    if not found:
        # Asked all the same, or the others could tell a miss from a card that was left.
        await ask.word(c, c.seat, c.message("missing", card=named), ["go-on"], secret=True)
    elif await ask.yes_no(c, c.seat, c.message("take", card=named), lambda: harmless, secret=True):
        await take(c, found)


async def take(c: Context, found: list[int]) -> None:
    """Any further cards that an effect adds are taken at random."""
    taking = Taking(c.seat, c.target, len(found))
    await offer(c, taking)
    await hands.seize(c, c.seat, c.target, hands.still_in(c, found, piles.hand(c.target)))
    if further := taking.count - len(found):
        await hands.seize(c, c.seat, c.target, await hands.at_random(c, c.seat, c.target, further))
