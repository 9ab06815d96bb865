from cosmic_tui.effects.shared.fleets import losses
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, powers, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME, TRIFLING
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.public.views import Ambition
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.moments import Struck
from cosmic_tui.engine.timing.queries import Ambitions
from cosmic_tui.engine.timing.windows import EncounterStarts

sadist = Alien("sadist")


def all_have_suffered(c: Context, _: EncounterStarts) -> bool:
    return all(losses(c, seat) >= c.number("ships_lost") for seat in c.others)


@sadist.power(EncounterStarts, when=all_have_suffered, worth=3.0, harm=ENDS_THE_GAME)
async def win(c: Context, _: EncounterStarts) -> None:
    powers.claim_win(c, c.seat)


@sadist.adjusts(Ambitions, "power")
def aim_to_hurt(c: Context, ambitions: Ambitions) -> None:
    each = c.number("ships_lost")
    goal = each * len(c.others)
    done = sum(min(each, losses(c, seat)) for seat in c.others)
    per_ship = {seat: 1 / goal for seat in c.others if losses(c, seat) < each}
    ambitions.of.append(Ambition(c.seat, done / goal, per_ship))


def victims(c: Context, blow: Struck) -> int:
    return sum(seat != c.seat for seat in blow.victims) if blow.by == c.seat else 0


@sadist.wild(Struck, when=victims, worth=1.0)
async def gloat(c: Context, blow: Struck) -> None:
    await decks.draw(c, c.seat, victims(c, blow) * c.number("wild_cards_per_player"))


def mercy_worth(c: Context, _: EncounterStarts) -> float:
    if c.target == c.seat:
        return 1.2
    can_be_spared = losses(c, c.target) > c.number("ships_lost")
    return 0.5 if can_be_spared else -0.5


@sadist.super(
    EncounterStarts,
    aims=lambda c, _: [seat for seat in c.world.seats if c.world.in_warp(seat)],
    worth=mercy_worth,
    harm=TRIFLING,
    declares=True,
)
async def pass_on_the_pain(c: Context, _: EncounterStarts) -> None:
    def deserving(seat: Seat) -> float:
        return float("-inf") if seat == c.seat else hints.threat(c, seat) - losses(c, seat)

    among = [seat for seat in c.world.seats if seat != c.target]
    victim = await ask.player(c, c.seat, c.message("who-loses"), among, deserving)
    await declare(c, targets=[victim])
    await ships.retrieve(c, c.target, 1)
    await ships.lose_chosen(c, victim, 1)
