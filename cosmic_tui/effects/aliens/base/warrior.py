from cosmic_tui.effects.shared.conditions import lost_or_failed_to_deal, won_or_dealt
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import attacks_in_hand, boost_worth
from cosmic_tui.engine.advice.stopping import adds_to_total
from cosmic_tui.engine.public.settings import FOUR_PLANETS
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.windows import EncounterEnded, EncounterEnding, Revealed

warrior = Alien("warrior")
battles = warrior.counter()


@warrior.clause(SettingUp)
async def start_untried(c: Context, _: SettingUp) -> None:
    battles.set(c.power, 0)


def lesson(c: Context, _: EncounterEnding) -> int:
    if won_or_dealt(c) or (c.encounter.resettling and c.encounter.successful):
        return c.number("tokens_on_win")
    return c.number("tokens_on_loss") if lost_or_failed_to_deal(c) else 0


@warrior.clause(EncounterEnding, role="main-player", while_zapped=True, when=lesson)
async def learn(c: Context, ending: EncounterEnding) -> None:
    gained = lesson(c, ending)
    if FOUR_PLANETS in c.world.state.settings.variants:
        gained += c.number("four_planet_extra")
    battles.set(c.power, battles.of(c.power) + gained)
    c.say("learns", who=c.seat, n=gained, total=battles.of(c.power))


def experience(c: Context) -> int:
    return battles.of(c.power) * c.number("per_token")


@warrior.power(
    Revealed, when=lambda c, _: combat.own_face(c).is_attack, harm=adds_to_total(experience)
)
@warrior.super(
    Revealed,
    when=lambda c, _: not c.is_main and experience(c) and combat.own_face(c).is_attack,
    worth=lambda c, _: boost_worth(c, experience(c)),
)
async def add_experience(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, experience(c))


def can_strike_back(c: Context, _: EncounterEnded) -> object:
    return (
        not c.encounter.interrupted
        and c.offense != c.partner
        and c.world.system(c.offense)
        and combat.has_encounter_card(c, c.seat)
    )


def striking_worth(c: Context, _: EncounterEnded) -> float:
    best = max(attacks_in_hand(c), default=0)
    return 1.5 if best >= hints.ORDINARY_CARD else -0.3


@warrior.wild(EncounterEnded, when=can_strike_back, worth=striking_worth)
async def strike_back(c: Context, _: EncounterEnded) -> None:
    plays.queue_encounter(c, c.seat, c.offense, Phase.REGROUP)
