from msgspec import Struct

from cosmic_tui.effects.shared.cards import spendable
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays, ships
from cosmic_tui.engine.advice import prospects
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.public.terms import SIDES
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.offers import playable
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import BeforeCards, CardsChosen, CardsTurned, Resolved


class Guess(Struct, frozen=True):
    count: str
    flare: int | None


prophet = Alien("prophet")
COUNTS = ("one", "two")
prediction = prophet.side_mark("prediction")
foretold = prophet.mark("how-many", Guess, might_be=lambda it: [Guess(n, it.flare) for n in COUNTS])


def side_worth(c: Context, _: Window) -> float:
    """A colony is worth more than two ships, so even an even chance is good."""
    return max(-1.0, min(2.0, 0.8 + prospects.ship_lead(c, c.aimed_side) / 5))


def early_worth(c: Context, window: Window) -> float:
    return 0.0 if prospects.super_at_hand(c) else side_worth(c, window)


async def predict(c: Context, _: Window) -> None:
    label = c.proclaim("predicts", who=c.seat, side=c.aimed_side)
    c.leave(prediction, c.aimed_side, target=c.seat, label=label)


prophet.power(BeforeCards, aims=lambda c, _: SIDES, worth=early_worth, harm=leads_to_a_colony)(
    predict
)
prophet.super(
    CardsChosen,
    when=lambda c, _: not c.marks(prediction),
    aims=lambda c, _: SIDES,
    worth=side_worth,
    harm=leads_to_a_colony,
)(predict)


@prophet.lingering(Resolved, prediction)
async def come_true(c: Context, _: Resolved) -> None:
    winner = combat.winner(c)
    if c.encounter.outcome in (c.read(prediction), "deal"):
        c.say("right", who=c.seat)
        await ships.found_colony(c, c.seat, list(c.world.state.planets))
    elif winner is not None:
        c.say("wrong", who=c.seat)
        among = ships.in_play(c, c.seat)
        count = min(c.number("ships_lost"), sum(among.values()))
        prompt = c.message("ask.destroy", n=count, who=c.seat)
        picked = await ask.ships(c, winner, prompt, among, count, count, hostile=True)
        await ships.lose(c, c.seat, picked, by=winner)


def wild_worth(c: Context, _: BeforeCards) -> float:
    """Only a main player who means to negotiate knows enough to risk the flare."""
    return 0.6 if c.is_main and spendable(c, "negotiate") and prospects.best_odds(c) < 0.2 else -0.2


@prophet.wild(BeforeCards, worth=wild_worth)
async def foretell(c: Context, _: BeforeCards) -> None:
    count = await ask.word(c, c.seat, c.message("how-many"), COUNTS, secret=True)
    c.leave(foretold, Guess(count, c.use.card))


@prophet.lingering(CardsTurned, foretold, tier=Tier.FIRST)
async def count_negotiates(c: Context, _: CardsTurned) -> None:
    guess = c.read(foretold)
    c.remove_mark(c.mark)
    played = (plays.card_id(present(c.played(side))) for side in SIDES)
    negotiates = sum(combat.printed_face(c, card).is_negotiate for card in played)
    right = negotiates == COUNTS.index(guess.count) + 1
    c.say("guessed", who=c.seat, guess=f"{prophet.id}.{guess.count}")
    c.say("right" if right else "wrong", who=c.seat)
    if right:
        async with at_once(c):
            for seat in c.others:
                await ships.lose_chosen(c, seat, c.number("wild_ships_lost"))
    elif guess.flare is not None and guess.flare in playable(c.world, c.seat):
        c.world.learn([guess.flare], EVERYONE)
        hands.pick_up(c, c.others[0], guess.flare)
