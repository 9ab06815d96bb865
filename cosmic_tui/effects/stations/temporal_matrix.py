from cosmic_tui.effects.stations.fixtures import Station
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.windows import (
    AnotherEncounter,
    BeforeDestiny,
    EncounterEnded,
    TurnEnds,
)

temporal_matrix = Station("temporal-matrix")
won_by = temporal_matrix.mark("won-by", str, "game")  # the first encounter's destiny card
# An extra encounter may come between the first and the second.
beaten = temporal_matrix.flag("beaten", "game")


def is_first(c: Context) -> bool:
    return c.encounter.of_turn == c.world.state.turn.encounters == 1


@temporal_matrix.use(
    EncounterEnded, mandatory=True, announced=False, when=lambda c, _: is_first(c) and c.lost
)
async def note_the_loss(c: Context, _: EncounterEnded) -> None:
    c.leave(beaten)


@temporal_matrix.use(
    AnotherEncounter,
    mandatory=True,
    announced=False,
    tier=Tier.EARLY,
    when=lambda c, m: c.marks(beaten) and c.world.state.turn.encounters == 1 and not m.allowed,
)
async def try_again(c: Context, another: AnotherEncounter) -> None:
    another.allowed = True
    c.say("again", who=c.seat)


@temporal_matrix.use(
    EncounterEnded,
    mandatory=True,
    announced=False,
    when=lambda c, _: is_first(c) and c.won and c.encounter.destiny,
)
async def remember(c: Context, _: EncounterEnded) -> None:
    c.leave(won_by, present(c.encounter.destiny))


@temporal_matrix.lingering(TurnEnds, beaten)
@temporal_matrix.lingering(TurnEnds, won_by)
async def forget(c: Context, _: TurnEnds) -> None:
    c.remove_mark(c.mark)


def first_destiny(c: Context) -> list[int]:
    """It is in the deck if that has just been shuffled."""
    faces = [mark.data for mark in c.marks(won_by)] if c.encounter.of_turn == 2 else []
    cards = c.world.pile(piles.deck(piles.DESTINY)) + c.world.pile(piles.discards(piles.DESTINY))
    return [card for card in cards if c.world.state.faces[card] in faces][-1:]


def worth(c: Context, _: BeforeDestiny) -> float:
    """A wild leaves the choice open, and a player who was just beaten has spent a card."""
    entry = c.world.entry(first_destiny(c)[0])
    if entry.names == "wild":
        return 1.5
    return -1.0 if entry.colour == c.world.state.players[c.seat].colour else 0.4


@temporal_matrix.use(
    BeforeDestiny,
    once=True,
    when=lambda c, _: not c.encounter.destiny and first_destiny(c),
    worth=worth,
)
async def repeat_destiny(c: Context, _: BeforeDestiny) -> None:
    for card in first_destiny(c):
        c.world.put(card, piles.deck(piles.DESTINY), EVERYONE)
        c.say("repeats", card=c.world.state.faces[card])
