from functools import partial

from cosmic_tui.effects.shared.cards import discard_one, spendable, spent_encounter_cards
from cosmic_tui.effects.shared.fleets import retrievable
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands, powers, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.dice import any_of
from cosmic_tui.engine.advice.stopping import worth_stopping
from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Announced
from cosmic_tui.engine.timing.pauses import Question, together
from cosmic_tui.engine.timing.windows import CardsDiscarded, EncounterEnded

filch = Alien("filch", classic=True)


def opposing_card(c: Context) -> list[int]:
    opposing = c.played(other(c.side))
    return [played.card for played in spent_encounter_cards(c) if played is opposing]


def others_cards(c: Context) -> list[int]:
    return [played.card for played in spent_encounter_cards(c) if played.seat != c.seat]


def worth(c: Context, cards: list[int]) -> float:
    best = max(hints.card_worth(c, card) for card in cards)
    return best / 10 if best >= hints.ORDINARY_CARD - 2 else -0.5


@filch.power(
    CardsDiscarded,
    when=lambda c, _: opposing_card(c),
    worth=lambda c, _: worth(c, opposing_card(c)),
)
async def pocket(c: Context, _: CardsDiscarded) -> None:
    await take_one(c, opposing_card(c))


@filch.super(
    CardsDiscarded, when=lambda c, _: others_cards(c), worth=lambda c, _: worth(c, others_cards(c))
)
async def pocket_any(c: Context, _: CardsDiscarded) -> None:
    await take_one(c, others_cards(c))


async def take_one(c: Context, among: list[int]) -> None:
    prompt = c.message("which")
    for card in await ask.cards(c, c.seat, prompt, among, 1, 1, hints.best(c), secret=False):
        hands.pick_up(c, c.seat, card)


def can_steal(c: Context, announced: Announced) -> bool:
    use = announced.use
    return (
        use.card is not None
        and c.world.entry(use.card).kind in ("flare", "artifact")
        and bool(spendable(c, "negotiate"))
    )


@filch.wild(
    Announced,
    when=can_steal,
    aims=lambda _, m: [m.use.seat],
    worth=lambda c, m: worth_stopping(c, m.use) + 0.5,
)
async def snatch(c: Context, announced: Announced) -> None:
    if await discard_one(c, "negotiate"):
        powers.cancel(c, announced.use)
        announced.use.goes_to = piles.hand(c.seat)


def targets(c: Context) -> list[str]:
    world = c.world
    possible = {
        "deck": world.state.piles.get(piles.deck()),
        "discards": world.state.piles.get(piles.discards()),
        "warp": retrievable(c, c.seat),
    }
    return [target for target, there in possible.items() if there]


@filch.classic_wild(
    Window,
    when=lambda c, _: len(targets(c)) > 1,
    worth=lambda c, m: 0.4 if isinstance(m, EncounterEnded) and len(targets(c)) > 2 else -0.2,
)
async def sneak(c: Context, _: Window) -> None:
    watcher = c.others[0]
    among = targets(c)

    def guess(seat: Seat, prompt: str, rival: Seat) -> Question:
        asked, usual = c.message(prompt, who=rival), partial(any_of, c, seat, among)
        return ask.word_question(c, seat, asked, among, usual, secret=True)

    [target], [watched] = await together(
        lambda: [guess(c.seat, "sneak", watcher), guess(watcher, "watch", c.seat)]
    )
    if target == watched:
        c.say("caught", who=c.seat, watcher=watcher, what=c.message(target).key)
        await ships.lose_chosen(c, c.seat, c.number("classic_penalty"))
        return
    c.say("unseen", who=c.seat, what=c.message(target).key)
    match target:
        case "deck":
            await decks.draw(c, c.seat, 1)
        case "discards":
            await take_one(c, c.world.pile(piles.discards()))
        case "warp":
            await ships.retrieve(c, c.seat, 1)
