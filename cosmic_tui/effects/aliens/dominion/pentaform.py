from collections.abc import Sequence
from functools import partial

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import powers, unused_flares
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.advice import defaults
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, Power, eyes
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.moments import ColonyLost, ColonyMoved, Landed, SettingUp
from cosmic_tui.engine.timing.pauses import Picks, decide
from cosmic_tui.engine.timing.queries import Ambitions
from cosmic_tui.engine.timing.victory import scores
from cosmic_tui.engine.timing.windows import EncounterStarts, TurnStarts

pentaform = Alien("pentaform")
life = pentaform.mark("life", list[str], "game", on_sheet=True)  # the stages, from the left
stage = pentaform.counter("stage")  # from 1


def stages(c: Context) -> list[str]:
    return c.marks(life)[0].data


def sheets(c: Context, alien: str) -> list[Power]:
    """A stage, with any power that it has brought along."""
    return [power for power in c.world.state.powers if alien in (power.alien, power.granted_by)]


async def live_as(c: Context, old: str | None) -> None:
    """The stages that are not being lived are set aside, with all that is on them."""
    c.marks(life)[0].label = c.message("life", cards=list(stages(c)))
    new = stages(c)[stage.of(c.power) - 1]
    if new == old:
        return
    for power in sheets(c, old) if old else ():
        power.returns_to = None
        powers.hand_over(c, power, None)
    for power in sheets(c, new):
        power.returns_to = c.power.returns_to
        powers.hand_over(c, power, c.seat)
    await settle_colonies(c)


def next_unused(c: Context) -> int | None:
    flares = unused_flares.top(c, len(c.world.where))
    return next(
        (
            each
            for each in flares
            if powers.can_enter(c, each)
            and c.world.entry(each).alien not in c.world.rules.fixed_powers
        ),
        None,
    )


async def pick_alien(
    c: Context, prompt: Message, aliens: Sequence[str], *, secret: bool = False
) -> str:
    options = [ask.card_option(alien) for alien in sorted(aliens)]
    return (
        await ask.option(
            c,
            c.seat,
            prompt,
            options,
            lambda: defaults.simplest_alien(c, sorted(aliens)),
            secret=secret,
        )
    ).id


@pentaform.clause(SettingUp)
async def hatch(c: Context, _: SettingUp) -> None:
    world = c.world
    drawn: list[str] = []
    while len(drawn) < c.number("stages") and (flare := next_unused(c)) is not None:
        drawn.append(present(world.entry(flare).alien))
        world.state.powers.append(Power(drawn[-1], None, granted_by=pentaform.id))
        unused_flares.take(c, [flare], piles.OUT, EVERYONE)
    order = c.leave(life, []).data
    while left := [alien for alien in drawn if alien not in order]:
        order.append(await pick_alien(c, c.message("which-stage", n=len(order) + 1), left))
    if order:
        stage.set(c.power, 1)
        await live_as(c, None)


async def evolve(c: Context, step: int) -> None:
    old = stages(c)[stage.of(c.power) - 1]
    stage.set(c.power, stage.of(c.power) + step)
    await live_as(c, old)


def can_evolve(c: Context, step: int) -> bool:
    return 1 <= stage.of(c.power) + step <= len(stages(c))


def has_gained(c: Context, landed: Landed) -> bool:
    is_there = c.seat in landed.founders and landed.planet in c.world.state.planets
    return is_there and c.world.is_foreign(c.seat, landed.planet)


@pentaform.power(Landed, when=lambda c, m: has_gained(c, m) and can_evolve(c, +1), harm=TRIFLING)
async def grow(c: Context, _: Landed) -> None:
    await evolve(c, +1)


@pentaform.power(
    ColonyLost,
    when=lambda c, m: m.seat == c.seat and m.was_foreign and can_evolve(c, -1),
    harm=TRIFLING,
)
async def regress(c: Context, _: ColonyLost) -> None:
    await evolve(c, -1)


@pentaform.power(
    ColonyMoved,
    when=lambda c, m: m.seat == c.seat and can_evolve(c, +1 if m.is_foreign else -1),
    harm=TRIFLING,
)
async def adapt(c: Context, moved: ColonyMoved) -> None:
    await evolve(c, +1 if moved.is_foreign else -1)


@pentaform.lingering(
    Window, life, tier=Tier.FIRST, when=lambda c, _: pentaform.id not in c.world.power_of
)
async def die_out(c: Context, _: Window) -> None:
    c.remove_mark(c.mark)
    for alien in c.read(life):
        for power in sheets(c, alien):
            powers.discard_power(c, power)


def super_worth(c: Context, _: EncounterStarts) -> float:
    """In its own turn, it wants a stage that serves the offense."""
    return (
        0.4
        if c.is_offense
        and not suits_offense(c, stages(c)[stage.of(c.power) - 1])
        and any(suits_offense(c, each) for each in stages(c))
        else -0.2
    )


def suits_offense(c: Context, alien: str) -> bool:
    return present(c.world.rules.cards[alien].power).role in ("offense", "main-player")


@pentaform.super(EncounterStarts, when=lambda c, _: len(stages(c)) > 1, worth=super_worth)
async def reorder(c: Context, _: EncounterStarts) -> None:
    order = stages(c)
    old = order[stage.of(c.power) - 1]

    def usual() -> Picks:
        return [old, max((each for each in order if each != old), key=partial(suits_offense, c))]

    options = [ask.card_option(alien) for alien in order]
    picks = await decide(
        ask.question(c, c.seat, c.message("swap"), options, usual, kind="several", least=2, most=2)
    )
    first, second = map(order.index, picks)
    order[first], order[second] = order[second], order[first]
    c.say("swaps", who=c.seat, cards=picks)
    await live_as(c, old)


def own_aliens(c: Context) -> list[Power]:
    """Those that a tech gave stay, as the tech does."""
    cards = c.world.rules.cards
    own = [each for each in powers.powers_of(c, c.seat) if each.returns_to in (None, c.seat)]
    return [each for each in own if not each.granted_by or cards[each.granted_by].kind == "alien"]


def can_transform(c: Context, _: Window) -> object:
    return own_aliens(c) and not any(powers.is_fixed(c, each) for each in own_aliens(c))


def wild_worth(c: Context, window: Window) -> float:
    """A player who is well behind has little to lose."""
    if any(each.seat == c.seat for each in query(c.world, Ambitions()).of):
        return -0.5  # their alien has another way to win
    behind = max(scores(c.world)) - scores(c.world)[c.seat]
    return behind / 2 - 0.9 if isinstance(window, TurnStarts) and c.is_offense else -0.5


@pentaform.wild(Window, then="give-to-alien", when=can_transform, worth=wild_worth)
async def transform(c: Context, _: Window) -> None:
    world = c.world
    flares: dict[str, int] = {}
    while len(flares) < c.number("wild_aliens") and (flare := next_unused(c)) is not None:
        flares[present(world.entry(flare).alien)] = flare
        unused_flares.take(c, [flare], piles.front(c.seat), eyes(c.seat))
    if not flares:
        return
    chosen = await pick_alien(c, message("ask.alien"), list(flares), secret=True)
    for power in own_aliens(c):
        powers.discard_power(c, power)
    if c.use.card is not None and pentaform.id not in world.power_of:
        c.use.goes_to = piles.discards()  # its player may have been the Pentaform until now
    for flare in flares.values():
        world.put(flare, piles.deck(), None)
    world.shuffle(piles.deck())
    await powers.gain_power(c, c.seat, chosen)
