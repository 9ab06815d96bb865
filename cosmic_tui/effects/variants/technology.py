from collections.abc import Sequence
from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.tech import research
from cosmic_tui.effects.tech.cards import TECH
from cosmic_tui.effects.tech.research import technology
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.settings import FOUR_PLANETS
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import BuildingDecks, SettingUp
from cosmic_tui.engine.timing.pauses import Picks, Question, together
from cosmic_tui.engine.timing.windows import EncounterStarts, GoingOn

HANDY_RESEARCH_NUMBER = 5
AMPLE_HAND = 5


@technology.rule(BuildingDecks)
async def build_deck(c: Context, _: BuildingDecks) -> None:
    rules = c.world.rules
    short_game = FOUR_PLANETS in c.world.state.settings.variants
    copies = {
        tech: count
        for tech, count in decks.composition(c, TECH).items()
        if not (short_game and rules.cards[tech].value >= c.number("too_long_for_four_planets"))
    }
    decks.build_deck(c.world, TECH, copies)


def handiness(c: Context, tech: str) -> float:
    return -abs(research.ships_wanted(c, tech) - HANDY_RESEARCH_NUMBER)


async def draw_and_keep_one(c: Context, seats: Sequence[Seat], count: int) -> None:
    world = c.world
    draws = {s: await decks.draw(c, s, count, into=piles.front(s), back=TECH) for s in seats}
    drawn = {seat: cards for seat, cards in draws.items() if cards}

    def question(seat: Seat) -> Question:
        faces = sorted(set(world.ids(drawn[seat])))

        def handy() -> Picks:
            return [max(faces, key=lambda tech: handiness(c, tech))]

        options = [ask.card_option(face) for face in faces]
        return ask.question(c, seat, message("technology.which-tech"), options, handy, secret=True)

    answers = await together(lambda: [question(seat) for seat in drawn])
    for (seat, cards), [pick] in zip(drawn.items(), answers, strict=True):
        del cards[world.ids(cards).index(pick)]
        for card in cards:
            hands.discard_unowned(c, card)
        if cards:
            world.log("log.discards", who=seat, cards=world.ids(cards))
    await research.ask_orders(c, list(drawn))


@technology.rule(SettingUp, tier=Tier.LAST)
async def deal(c: Context, _: SettingUp) -> None:
    await draw_and_keep_one(c, c.world.timing_order(), c.number("dealt"))


@technology.rule(EncounterStarts, tier=Tier.FIRST)
async def research_or_complete(c: Context, _: EncounterStarts) -> None:
    await research.take_actions(c)


@technology.everyone(
    Window,
    mandatory=False,
    secret=True,
    label="change-order",
    when=lambda c, _: research.projects(c, c.seat),
)
async def change_order(c: Context, _: Window) -> None:
    await research.ask_orders(c, [c.seat])


def can_draw(c: Context, _: GoingOn) -> object:
    return c.world.pile(piles.deck(TECH)) + c.world.pile(piles.discards(TECH))


def usual_way_on(c: Context) -> str:
    """The question is public, so its default goes by the hand's size and not by its cards."""
    fights = len(c.hand) >= AMPLE_HAND or hints.near_win(c, c.seat) or research.projects(c, c.seat)
    return "encounter" if fights else "new-tech"


@technology.rule(GoingOn, tier=Tier.LAST, when=can_draw)
async def encounter_or_new_tech(c: Context, onward: GoingOn) -> None:
    count = 1 + c.world.abroad[c.seat]
    words = ("encounter", "new-tech", "end-turn")
    prompt, futile = c.message("go-on", n=count), () if onward.able else words[:2]
    usual = None if onward.goes else partial(usual_way_on, c)
    choice = await ask.word(c, c.seat, prompt, words, usual, futile=futile)
    onward.goes = onward.able and choice == "encounter"
    if onward.able and choice == "new-tech":
        c.say("draws-tech", who=c.seat)
        await draw_and_keep_one(c, [c.seat], count)
