from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import attack_would_win
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, is_working
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.queries import Pledged
from cosmic_tui.engine.timing.windows import BeforeCards, ChoosingCards

oracle = Alien("oracle")


# Late, so that whatever limits the opponent's choice is already in force.
@oracle.power(
    ChoosingCards, tier=Tier.LATE, when=lambda c, _: not plays.is_committed(c, other(c.side))
)
async def foresee(c: Context, _: ChoosingCards) -> None:
    await plays.choose_cards(c, [other(c.side)])
    played = c.played(other(c.side))
    if played is None:
        return
    await plays.turn_up(c, played)
    if await play_super(c):
        plays.take_back(c, played)
        plays.end_encounter(c, "deal")


@oracle.adjusts(Pledged, "rule")
def wait_and_see(c: Context, asked: Pledged) -> None:
    power = c.world.power_of.get(oracle.id)
    if power is not None and power.holder == asked.seat and is_working(c.world, power):
        asked.chooses_later = True


def calling_off_worth(c: Context, _: SuperChance) -> float:
    """Good where no attack in hand would win."""
    if not combat.opposing_face(c).is_attack:
        return -1.0
    attacks = hands.of_kind(c, plays.encounter_cards(c, c.seat), "attack")
    values = (combat.counts_as(c, card).value for card in attacks)
    return -1.0 if any(attack_would_win(c, value) for value in values) else 2.0


oracle.super_on_request(worth=calling_off_worth)


def mixing_worth(c: Context, _: BeforeCards) -> float:
    own = [hints.card_worth(c, card) for card in c.hand if card != c.card]
    if len(own) < 3 or len(hands.hand(c, c.opponent)) < 3:
        return -1.0
    return (hints.ORDINARY_CARD + 2 - max(own)) / 3


@oracle.wild(BeforeCards, worth=mixing_worth)
async def mix_hands(c: Context, _: BeforeCards) -> None:
    hands.redeal(c, [c.seat, c.opponent])
    c.say("mixed", who=c.seat, target=c.opponent)
