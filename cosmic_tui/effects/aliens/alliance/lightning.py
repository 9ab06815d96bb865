from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import decks, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import attacks_in_hand
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.windows import EncounterEnded, EncounterStarts

lightning = Alien("lightning")
charge = lightning.counter()


@lightning.clause(SettingUp)
async def start_uncharged(c: Context, _: SettingUp) -> None:
    charge.set(c.power, 0)


def is_second(c: Context, _: EncounterStarts) -> bool:
    return c.encounter.of_turn == 2


def is_anothers_second(c: Context, start: EncounterStarts) -> bool:
    return is_second(c, start) and c.world.state.turn.seat != c.seat


@lightning.power(
    EncounterStarts, role="any-player", tier=Tier.FIRST, when=is_anothers_second, harm=TRIFLING
)
async def charge_up(c: Context, _: EncounterStarts) -> None:
    gained = c.number("super_tokens") if await play_super(c) else 1
    charge.set(c.power, charge.of(c.power) + gained)
    c.say("charges", who=c.seat, n=charge.of(c.power))


lightning.super_on_request(worth=1.0)


def can_afford(c: Context, price: str) -> bool:
    return charge.of(c.power) >= c.number(price)


def discharge(c: Context, price: str) -> None:
    charge.set(c.power, charge.of(c.power) - c.number(price))


@lightning.clause(
    EncounterEnded,
    mandatory=False,
    label="strike",
    secret=True,
    when=lambda c, _: can_afford(c, "extra_cost") and combat.has_encounter_card(c, c.seat),
    worth=lambda c, _: 1.5 if max(attacks_in_hand(c), default=0) >= hints.ORDINARY_CARD else 0.1,
)
async def strike(c: Context, _: EncounterEnded) -> None:
    discharge(c, "extra_cost")
    c.say("strikes", who=c.seat)
    plays.queue_encounter(c, c.seat, None, Phase.REGROUP)


@lightning.clause(
    EncounterStarts,
    mandatory=False,
    label="stop",
    tier=Tier.EARLY,
    when=lambda c, m: is_second(c, m) and can_afford(c, "ending_cost"),
    worth=lambda c, _: (
        2.5 if hints.near_win(c, c.offense) and c.offense not in (c.seat, c.partner) else -0.5
    ),
)
async def stop(c: Context, _: EncounterStarts) -> None:
    discharge(c, "ending_cost")
    c.say("stops", who=c.seat, target=c.offense)
    plays.end_encounter(c, "none")


@lightning.wild(EncounterStarts, tier=Tier.FIRST, when=is_anothers_second, worth=1.5)
async def keep_pace(c: Context, _: EncounterStarts) -> None:
    await decks.draw(c, c.seat, c.number("wild_cards"))
