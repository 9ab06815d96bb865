from cosmic_tui.effects.shared.cards import draw_if, search
from cosmic_tui.effects.shared.conditions import lost_or_failed_to_deal
from cosmic_tui.effects.tech import research
from cosmic_tui.effects.tech.cards import TECH, Completed, Researchers, Scrapping, owner, scrap
from cosmic_tui.effects.variants.technology import build_deck, handiness
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands, ships
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import BuildingDecks, Drew
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import EncounterStarts, Resolved

engineer = Alien("engineer")
engineer.borrow("tech")
project = engineer.mark("project", int, "game")  # the tech that is on the sheet


def lacks_variant(c: Context) -> bool:
    return research.technology.id not in c.world.state.settings.variants


async def find_techs(c: Context) -> list[int]:
    if TECH not in c.world.state.backs:
        await build_deck(research.by_its_rules(c), BuildingDecks())
    front = piles.front(c.seat)
    if not await play_super(c):
        return await decks.draw(c, c.seat, c.number("techs"), into=front, back=TECH)
    decks.top_card(c.world, TECH)
    cards = await search(
        c, piles.deck(TECH), 1, lambda card: handiness(c, c.world.state.faces[card])
    )
    for card in cards:
        c.world.put(card, front, eyes(c.seat))
    return cards


@engineer.power(
    Resolved,
    tier=Tier.LATE,
    when=lambda c, _: lost_or_failed_to_deal(c),
    worth=lambda c, _: 0.0 if c.marks(project) else 1.5,
)
async def invent(c: Context, _: Resolved) -> None:
    drawn = await find_techs(c)

    def appeal(card: int) -> float:
        return 10 + handiness(c, c.world.state.faces[card])

    kept = await ask.cards(c, c.seat, c.message("keep"), drawn, 0, 1, appeal)
    if spare := [card for card in drawn if card not in kept]:
        for card in spare:
            hands.discard_unowned(c, card)
        c.world.log("log.discards", who=c.seat, cards=c.world.ids(spare))
    for card in kept:
        for old in c.marks(project):
            c.world.log("log.discards", who=c.seat, cards=c.world.ids([old.data]))
            await scrap(c, old.data)
        c.leave(project, card, target=c.seat, label=c.message("project"))
        await research.ask_orders(research.by_its_rules(c), [c.seat])


engineer.super_on_request(worth=1.0)


@engineer.adjusts(Researchers, "power")
def count_the_warp(c: Context, researchers: Researchers) -> None:
    if any(mark.data == researchers.card for mark in c.marks(project)):
        researchers.in_warp = c.world.in_warp(c.seat)


async def leave_the_sheet(c: Context, _: Completed | Scrapping) -> None:
    c.remove_mark(c.mark)


def is_the_project(c: Context, moment: Completed | Scrapping) -> bool:
    return moment.card == c.read(project)


engineer.lingering(Completed, project, tier=Tier.LAST, when=is_the_project)(leave_the_sheet)
engineer.lingering(Scrapping, project, tier=Tier.LAST, when=is_the_project)(leave_the_sheet)


def has_parted(c: Context, _: Window) -> bool:
    sheet = c.world.power_of.get(engineer.id)
    return sheet is None or sheet.holder not in (
        None,
        piles.FRONT_OWNER.get(c.world.where[c.read(project)]),
    )


@engineer.lingering(Window, project, tier=Tier.FIRST, when=has_parted)
async def follow_the_sheet(c: Context, _: Window) -> None:
    world, card = c.world, c.read(project)
    sheet = world.power_of.get(engineer.id)
    if sheet is None:
        await scrap(c, card)
        return
    former, heir, place = owner(c, card), present(sheet.holder), piles.on_card(card)
    await ships.return_ships(c, former, {place: world.count(former, place)})
    world.put(card, piles.front(heir), eyes(former, heir))
    c.mark.seat = c.mark.target = heir


@engineer.rule(EncounterStarts, tier=Tier.FIRST, when=lambda c, _: lacks_variant(c))
async def research_anyway(c: Context, _: EncounterStarts) -> None:
    await research.take_actions(research.by_its_rules(c))


@engineer.lingering(
    Window,
    project,
    mandatory=False,
    secret=True,
    label="change-order",
    when=lambda c, _: lacks_variant(c),
)
async def change_order(c: Context, _: Window) -> None:
    await research.ask_orders(research.by_its_rules(c), [c.seat])


@engineer.wild(
    Window,
    then="give-to-alien",
    worth=lambda c, window: 0.8 if isinstance(window, EncounterStarts) else 0.0,
)
async def rummage(c: Context, _: Window) -> None:
    def is_artifact(card: int) -> bool:
        return counts_as(c, card).kind == "artifact"

    async with at_once(c, Drew):
        for _card in c.world.pile(piles.deck()):
            if c.world.pile(piles.deck()) and await draw_if(c, is_artifact):
                return
    among = hands.of_kind(c, c.world.pile(piles.discards()), "artifact")
    for card in await ask.cards(c, c.seat, c.message("salvage"), among, 1, 1, secret=False):
        hands.pick_up(c, c.seat, card)
