from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.values import printed_value
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import attacks_in_hand, low_total_wins
from cosmic_tui.engine.book.abilities import Moment, Tier
from cosmic_tui.engine.model.state import Played, eyes
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import SIDES
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context, by_the_rules, present
from cosmic_tui.engine.timing.gate import reach
from cosmic_tui.engine.timing.windows import AlliancesFormed, Answered, CardsChosen, Launched

intimidates = [Effects(f"intimidate-{value}") for value in ("minus-09", "19", "29", "39")]
KEEP = "keep"
STRONG = 15  # an attack that its player would rather trust than a card unseen
TOO_EARLY = -0.1  # it can sway the alliances and is safe from thieves, but is chosen knowing less


def offers(c: Context) -> list[Played]:
    extras = [each for each in c.encounter.played if not each.main]
    return [each for each in extras if c.world.entry(each.card).kind == "intimidate"]


def can_lay(c: Context, _: Moment) -> bool:
    if c.is_main:
        return c.played(c.side) is None
    return all(each.seat != c.seat for each in offers(c))


def worth(c: Context, _: Moment) -> float:
    """An offer costs nothing unless it is taken."""
    value = printed_value(c)
    if (value < 0) != low_total_wins(c):
        return -1.0
    if not c.is_main:
        return 0.6
    return 1.5 if value < 0 or value > max(attacks_in_hand(c), default=0) else -0.5


async def lay(c: Context, _: Moment) -> None:
    if not await reach(c, c.seat, c.card):
        return
    side = c.side if c.aim is None else c.as_seat(c.target).side
    # Its source would say which one lies face down.
    plays.lay(c, c.seat, side, c.card, main=c.is_main).source = None
    if c.is_main:
        c.say("dominion-rewards.intimidates", who=c.seat)
    else:
        c.say("dominion-rewards.offers", who=c.seat, target=present(c.leader(side)))


async def pick_offer(c: Context, own: Played, offered: list[Played]) -> Played | None:
    """`c` is the rules': the question must not name a card either."""
    players, leader = c.world.state.players, present(c.leader(own.side))
    by_id = {players[each.seat].colour: each for each in offered}
    options = [Option(KEEP, message("dominion-rewards.keep"))]
    options += [
        Option(colour, message("dominion-rewards.take", who=each.seat), seat=each.seat)
        for colour, each in by_id.items()
    ]

    def usual() -> str:
        known = c.world.state.known[own.card] & eyes(leader)
        strong = known and hints.card_worth(c, own.card) >= STRONG
        return KEEP if strong else options[1].id

    prompt = message("dominion-rewards.swap")
    return by_id.get((await ask.option(c, leader, prompt, options, usual, secret=True)).id)


async def settle_offers(c: Context, _: CardsChosen) -> None:
    for side in SIDES:
        own, leader = present(c.played(side)), present(c.leader(side))
        offered = [each for each in offers(c) if each.seat in c.encounter.allies[side]]
        if (
            offered
            and own.face is None
            and (taken := await pick_offer(by_the_rules(c.world), own, offered))
        ):
            c.say("dominion-rewards.swaps", who=leader, target=taken.seat)
            plays.take_back(c, own)
            taken.main, taken.seat, taken.side = True, leader, side
    for unused in offers(c):
        plays.take_back(c, unused)


for intimidate in intimidates:
    lays = partial(intimidate.play, announced=False, when=can_lay, worth=TOO_EARLY)
    lays(Launched, role="main-player")(lay)
    lays(Launched, role="not-main-player", aims=lambda c, _: (c.offense, c.defense))(lay)
    lays(Answered, role="main-player-or-ally")(lay)
    lays(AlliancesFormed, role="main-player-or-ally", tier=Tier.LAST, worth=worth)(lay)
    intimidate.rule(CardsChosen, tier=Tier.FIRST, when=lambda c, _: offers(c))(settle_offers)
