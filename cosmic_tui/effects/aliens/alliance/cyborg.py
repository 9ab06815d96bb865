from functools import partial

from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, HAND_CARDS
from cosmic_tui.effects.shared.cards import top_discard
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, plays
from cosmic_tui.engine.advice.prospects import (
    attack_would_win,
    attacks_in_hand,
    low_total_wins,
    ship_lead,
)
from cosmic_tui.engine.book.abilities import FROM_HAND, Ability, Moment, Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.authoring import Alien, playing
from cosmic_tui.engine.timing.context import Context, is_working, present, query
from cosmic_tui.engine.timing.gate import spend, use
from cosmic_tui.engine.timing.moments import Spending
from cosmic_tui.engine.timing.offers import allows
from cosmic_tui.engine.timing.queries import FlareLimit, PlayableCards
from cosmic_tui.engine.timing.windows import ChoosingCards, EncounterStarts, Revealed

cyborg = Alien("cyborg")
BIONICS = cyborg.open_pile()


def fitted(c: Context) -> int:
    return sum(c.world.entry(card).alien != cyborg.id for card in c.world.pile(BIONICS))


async def fit(c: Context, size: int) -> None:
    # Its own flare does not count, and so may call for a further card.
    while drawn := await decks.draw(c, c.seat, size - fitted(c), into=BIONICS):
        hands.show(c, c.seat, drawn)


@cyborg.clause(EncounterStarts, tier=Tier.EARLY, when=lambda c, _: fitted(c) < c.number("cards"))
async def refit(c: Context, _: EncounterStarts) -> None:
    await fit(c, c.number("cards"))


@cyborg.super(EncounterStarts, when=lambda c, _: fitted(c) < c.number("super_cards"), worth=1.0)
async def upgrade(c: Context, _: EncounterStarts) -> None:
    await fit(c, c.number("super_cards"))


def spares(c: Context) -> list[int]:
    return [card for card in c.world.pile(BIONICS) if combat.is_encounter_card(c, card)]


def appeal(c: Context, card: int) -> float:
    """A win with the least card; failing that, compensation for the main player."""
    face, theirs = combat.counts_as(c, card), combat.opposing_face(c)
    if combat.verdict(c).outcome == c.side:
        return -1.0
    if face.is_attack:
        return 2.0 - face.value / 100 if attack_would_win(c, face.value) else -1.0
    if face.is_negotiate:
        return 0.4 if c.is_main and combat.both_attack(c) else -1.0
    return 1.5 if theirs.is_attack and ship_lead(c, c.side) > 0 else -1.0


@cyborg.power(
    Revealed,
    when=lambda c, _: spares(c),
    worth=lambda c, _: max(appeal(c, card) for card in spares(c)),
)
async def swap_in(c: Context, _: Revealed) -> None:
    prompt, best = c.message("which"), partial(appeal, c)
    for card in await ask.cards(c, c.seat, prompt, spares(c), 1, 1, best, secret=False):
        played = present(c.played(c.side))
        old = await plays.replace_card(c, c.side, card)
        if played.seat == c.seat:
            played.origin = BIONICS
        await spend(c, Spending(played.seat, old, piles.discards(c.world.state.backs[old])))


def as_wild(original: Ability) -> Ability | None:
    """A play of the wild flare that plays that card from the top of the discard pile."""
    if original.origin not in FROM_HAND:
        return None

    def on_top(c: Context) -> list[int]:
        top = top_discard(c)
        return (
            top if c.world.ids(top) == [original.card] and could_play(c, original, top[0]) else []
        )

    async def salvage(c: Context, moment: Moment) -> None:
        # Answers to the flare may lie on top of it by now.
        discards = c.world.pile(piles.discards())
        for card in [each for each in discards if c.world.state.faces[each] == original.card][-1:]:
            player = playing(c, original, card)
            if not moment.closed and allows(player, original, moment):
                hands.pick_up(c, c.seat, card)
                await use(player, moment)

    return cyborg.guise(original, "wild", on_top, salvage, label="from-discards", announced=True)


def could_play(c: Context, ability: Ability, card: int) -> bool:
    """A flare needs room for two under the limit, and must be the half that is this player's."""
    if card in c.encounter.barred:
        return False
    if ability.origin == "hand":
        return True
    power = c.world.power_of.get(ability.owner)
    is_own = power is not None and power.holder == c.seat and is_working(c.world, power)
    has_room = c.encounter.flares.count(c.seat) + 2 <= query(c.world, FlareLimit()).most
    return has_room and is_own == (ability.origin == "super")


for kind in HAND_CARDS:
    if kind not in ENCOUNTER_KINDS:
        cyborg.borrow(kind, as_wild)


def can_lay_discard(c: Context, _: ChoosingCards) -> bool:
    top = [card for card in top_discard(c) if combat.is_encounter_card(c, card)]
    if not top or c.played(c.side):
        return False
    return (
        top[0]
        in query(c.world, PlayableCards(c.seat, top + plays.encounter_cards(c, c.seat))).cards
    )


def laying_worth(c: Context, _: ChoosingCards) -> float:
    face = combat.counts_as(c, top_discard(c)[0])
    return 1.0 if face.value >= max([12, *attacks_in_hand(c)]) and not low_total_wins(c) else -0.5


@cyborg.wild(ChoosingCards, role="main-player", when=can_lay_discard, worth=laying_worth)
async def lay_discard(c: Context, choosing: ChoosingCards) -> None:
    if can_lay_discard(c, choosing):
        [card] = top_discard(c)
        c.say("lays", who=c.seat, card=c.world.state.faces[card])
        plays.lay(c, c.seat, c.side, card, main=True)
