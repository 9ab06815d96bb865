from msgspec import Struct

from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, planets, plays, powers
from cosmic_tui.engine.advice import hints, prospects
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import CardShown, NewHandDrawn, SettingUp, SheetCardShown
from cosmic_tui.engine.timing.queries import Victory
from cosmic_tui.engine.timing.windows import EncounterEnded, EncounterStarts, Revealed


class Grab(Struct, frozen=True):
    card: int | None  # that set it off


the_claw = Alien("the-claw")
CLAW = the_claw.pile()
# A card can be played between encounters, and the theft then waits for the next one's end.
grabbed = the_claw.mark("grab", Grab, lasts="game")
stolen = the_claw.flag("stolen", lasts="game")


def claw(c: Context) -> list[int]:
    """One card, or none where there was none to set."""
    return c.world.pile(CLAW)


def candidates(c: Context, seat: Seat) -> list[int]:
    return [card for card in hands.hand(c, seat) if not combat.counts_as(c, card).is_negotiate]


def bait(c: Context, card: int) -> float:
    """The more copies there are for others to play, the better."""
    return c.world.entry(card).copies - hints.card_worth(c, card) / 100


def appeal(c: Context, seat: Seat, card: int) -> float:
    """Of setting it aside: never the one encounter card that would be left to play."""
    kept = [each for each in (*hands.hand(c, seat), *claw(c)) if each != card]
    needed = combat.is_encounter_card(c, card) and not any(
        combat.is_encounter_card(c, each) for each in kept
    )
    return -1.0 if needed else bait(c, card)


async def set_claw(c: Context, seat: Seat) -> None:
    """From the hand. The old claw, if it is still there, takes its place."""
    if among := candidates(c, seat):
        card = await ask.card(
            c, seat, c.message("choose"), among, lambda each: appeal(c, seat, each)
        )
        old = claw(c)
        c.world.put(card, CLAW, eyes(seat))
        for each in old:
            c.world.put(each, piles.hand(seat), eyes(seat))
        c.say("sets", who=seat)


@the_claw.clause(SettingUp, when=lambda c, _: candidates(c, c.seat))
async def first_claw(c: Context, _: SettingUp) -> None:
    await set_claw(c, c.seat)
    await decks.draw(c, c.seat, c.number("setup_cards"))


@the_claw.clause(NewHandDrawn, when=lambda c, m: m.seat == c.seat and not claw(c))
async def replace_missing_claw(c: Context, _: NewHandDrawn) -> None:
    await set_claw(c, c.seat)


def swap_worth(c: Context, _: EncounterStarts) -> float:
    present_bait = max((bait(c, card) for card in claw(c)), default=0.0)
    best = max(appeal(c, c.seat, card) for card in candidates(c, c.seat))
    return (best - present_bait - 0.5) / 2


@the_claw.clause(
    EncounterStarts,
    mandatory=False,
    label="swap",
    secret=True,
    when=lambda c, _: candidates(c, c.seat),
    worth=swap_worth,
)
async def swap_claw(c: Context, _: EncounterStarts) -> None:
    await set_claw(c, c.seat)


async def grab(c: Context, victim: Seat, card: int | None = None) -> None:
    for own in claw(c):
        hands.show(c, c.seat, [own])
        await offer(c, shown := SheetCardShown(own, [victim]))
        if shown.cancelled:
            await hands.discard(c, c.seat, hands.still_in(c, [own], CLAW))
            await set_claw(c, c.seat)
            return
    doom(c, victim, card)


def doom(c: Context, victim: Seat, card: int | None) -> None:
    label = c.proclaim("doomed", who=c.seat, target=victim)
    c.leave(grabbed, Grab(card), target=victim, label=label)


def matches_claw(c: Context, shown: CardShown) -> bool:
    return (
        shown.seat != c.seat
        and c.world.state.faces[shown.card] in c.world.ids(claw(c))
        and c.world.entry(shown.card).kind != "negotiate"
        and not c.marks(grabbed)
    )


@the_claw.power(CardShown, once=True, when=matches_claw)
async def snatch(c: Context, shown: CardShown) -> None:
    await grab(c, shown.seat, shown.card)


def also_matches(c: Context, shown: CardShown) -> bool:
    """Another player reveals a second copy along with the one that set the power off."""
    laid = [each.card for each in c.encounter.played]
    return (
        c.read(grabbed).card in laid
        and shown.card in laid
        and shown.seat not in (c.seat, c.mark.target)
        and c.world.state.faces[shown.card] == c.world.state.faces[present(c.read(grabbed).card)]
    )


@the_claw.lingering(CardShown, grabbed, when=also_matches)
async def pick_victim(c: Context, shown: CardShown) -> None:
    among = [present(c.mark.target), shown.seat]
    victim = await ask.player(c, c.seat, c.message("whom"), among, lambda s: hints.threat(c, s))
    if victim == shown.seat:
        c.remove_mark(c.mark)
        doom(c, victim, shown.card)


@the_claw.lingering(EncounterEnded, grabbed, tier=Tier.LAST)
async def steal(c: Context, _: EncounterEnded) -> None:
    world, victim = c.world, present(c.mark.target)
    c.remove_mark(c.mark)

    def plunder(planet: Place) -> float:
        own = world.count(c.seat, planet)
        return -100 if own else sum(world.count(seat, planet) for seat in c.others)

    if system := world.system(victim):
        planet = await ask.planet(c, c.seat, c.message("which-planet", who=victim), system, plunder)
        if all(mark.planet != planet for mark in c.marks(stolen)):
            c.leave(stolen, planet=planet, label=c.message("stolen"))
        await planets.move_planet(c, planet, c.seat)
    holder = powers.holder_of(c, the_claw.id)
    if holder is not None:
        for card in claw(c):
            hands.pick_up(c, holder, card)
        await set_claw(c, holder)


@the_claw.adjusts(Victory, "power")
def count_stolen(c: Context, victory: Victory) -> None:
    planets = [mark.planet for mark in c.marks(stolen)]
    victory.scores[c.seat] += sum(planet in planets for planet in c.world.system(c.seat))


def equal_attacks(c: Context, _: Revealed) -> bool:
    first, second = combat.faces(c).values()
    return first.is_attack and first == second


@the_claw.wild(
    Revealed,
    when=equal_attacks,
    worth=lambda c, _: 2.5 if prospects.needs_outright_win(c) else -0.5,
)
async def break_the_tie(c: Context, _: Revealed) -> None:
    plays.win_automatically(c, c.side)


def identical_cards(c: Context, _: Revealed) -> bool:
    first, second = (each.claimed or each.shown for each in c.encounter.played if each.main)
    return first is not None and first == second and not c.marks(grabbed)


@the_claw.super(
    Revealed,
    when=identical_cards,
    aims=lambda c, _: [c.opponent] if c.is_main else [c.offense, c.defense],
    worth=lambda c, _: 2 + hints.threat(c, c.target) / 10,
)
async def snatch_from_twins(c: Context, _: Revealed) -> None:
    await grab(c, c.target)
