from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, powers
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import chance_of
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME, TRIFLING
from cosmic_tui.engine.book.abilities import Moment, Tier, Use
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import Phase, other
from cosmic_tui.engine.public.views import Ambition
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.queries import Ambitions
from cosmic_tui.engine.timing.victory import victory
from cosmic_tui.engine.timing.windows import (
    BeforeInvitations,
    BeforeNewHand,
    CardsChosen,
    Party,
    Resolving,
    Revealed,
    TurnStarts,
)

genius = Alien("genius")
guess = genius.mark("guess", int)


def new_colony(c: Context, resolving: Resolving) -> Party | None:
    for party in resolving.parties:
        if party.seat == c.seat and party.fate == "land" and party.side == c.encounter.outcome:
            planet = present(party.planet)
            is_new = c.world.is_foreign(c.seat, planet) and not c.world.count(c.seat, planet)
            if is_new and c.world.count(c.seat, party.side):
                return party
    return None


def worth(c: Context, resolving: Resolving) -> float:
    """Whichever way of winning is the fewer encounters off."""
    drawn = c.ships_in(c.seat, present(new_colony(c, resolving)).side)
    short = c.number("hand") - len(c.hand)
    if hints.near_win(c, c.seat):
        return -3.0
    return 3.0 if drawn >= short else (victory(c.world).needs(c.seat) - short / drawn) / 2


def harm(c: Context, use: Use) -> float:
    held = len(hands.hand(c, use.seat)) + c.as_seat(use.seat).own_ships
    return ENDS_THE_GAME if held >= c.world.rules.cards[genius.id].numbers["hand"] else TRIFLING


# Last, so that it is settled whether and where the ships would land.
@genius.power(Resolving, tier=Tier.LAST, when=new_colony, worth=worth, harm=harm)
async def outwit(c: Context, resolving: Resolving) -> None:
    if party := new_colony(c, resolving):
        party.fate = "return"
        await decks.draw(c, c.seat, c.ships_in(c.seat, party.side))


def knows_it_all(c: Context, _: Moment) -> bool:
    return c.world.state.phase is Phase.START_TURN and len(c.hand) >= c.number("hand")


async def win(c: Context, _: Moment) -> None:
    powers.claim_win(c, c.seat)


for moment in (BeforeNewHand, TurnStarts):
    genius.clause(moment, tier=Tier.FIRST, when=knows_it_all)(win)


@genius.adjusts(Ambitions, "power")
def hoard_cards(c: Context, ambitions: Ambitions) -> None:
    gathered = max(0, len(c.hand) - decks.HAND_SIZE) / (c.number("hand") - decks.HAND_SIZE)
    ambitions.of.append(Ambition(c.seat, min(gathered, 1.0)))


@genius.wild(BeforeInvitations, worth=0.8, harm=TRIFLING)
async def teach(c: Context, _: BeforeInvitations) -> None:
    everyone = c.world.timing_order()
    friends = [seat for seat in everyone if seat in (c.seat, c.partner)]
    for seat in await ask.players(c, c.seat, c.message("whom"), everyone, lambda: friends):
        await decks.draw(c, seat, c.number("wild_cards"))


@genius.super(CardsChosen, worth=0.9, harm=TRIFLING)
async def make_a_guess(c: Context, _: CardsChosen) -> None:
    most, margin = c.number("super_most"), c.number("super_margin")

    def likeliest() -> int:
        theirs = present(c.played(other(c.side))).card
        if c.world.state.known[theirs] & eyes(c.seat):
            return combat.counts_as(c, theirs).value
        return max(
            range(most + 1), key=lambda n: chance_of(c, lambda value: abs(value - n) <= margin)
        )

    n = await ask.number(c, c.seat, c.message("guess"), 0, most, likeliest, secret=True)
    c.leave(guess, n, label=c.proclaim("guesses", who=c.seat, n=n))


def guessed_well(c: Context, _: Revealed) -> bool:
    face = present(c.played(other(c.side))).face if c.is_main else None
    return bool(
        face and face.is_attack and abs(face.value - c.read(guess)) <= c.number("super_margin")
    )


@genius.lingering(Revealed, guess, tier=Tier.FIRST, when=guessed_well)
async def eureka(c: Context, _: Revealed) -> None:
    c.remove_mark(c.mark)
    c.say("eureka", who=c.seat)
    await decks.draw(c, c.seat, c.number("super_cards"))
