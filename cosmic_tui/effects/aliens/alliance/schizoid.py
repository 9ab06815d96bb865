from collections import Counter
from collections.abc import Iterable
from functools import partial

from cosmic_tui.catalog.catalog import flare_id
from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands, powers, seating
from cosmic_tui.engine.advice.dice import any_of, whim
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.model import chance, piles
from cosmic_tui.engine.model.state import EVERYONE, eyes
from cosmic_tui.engine.public.terms import SIDES, Phase, Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import (
    Landed,
    NewHandDrawn,
    SettingUp,
    SheetCardShown,
    Winning,
)
from cosmic_tui.engine.timing.queries import Victory, Zappable
from cosmic_tui.engine.timing.victory import scores, victory
from cosmic_tui.engine.timing.windows import EncounterEnded, Resolved, TurnEnds

schizoid = Alien("schizoid", classic=True)
GOAL = schizoid.pile("goal")
OTHERS = schizoid.pile("others")
BACK = "goal"
WRITTEN = range(3, 6)  # the colonies that a goal of one's own writing may ask for
written = schizoid.mark("written", int, "game", lambda _: WRITTEN)
author = schizoid.mark("author", int, "game")  # the flare, for as long as it is in the hand
withheld = schizoid.mark("withheld", list[Seat])


def abroad(c: Context, seat: Seat) -> list[Place]:
    return [at for at in c.world.colonies(seat) if c.world.is_foreign(seat, at)]


def garrisons(c: Context, seat: Seat) -> int:
    return sum(c.world.count(seat, at) >= c.number("garrison") for at in abroad(c, seat))


def in_one_system(c: Context, seat: Seat) -> int:
    return max(Counter(map(c.world.system_of, abroad(c, seat))).values(), default=0)


# Two goals are about the board, and are met once a count is reached; four wait for an event.
ON_THE_BOARD = {"schizoid-intruder": garrisons, "schizoid-relocator": in_one_system}
NO_DEAL, DEAL = "schizoid-bluffer", "schizoid-conciliator"
NEW_HAND, HOMECOMING = "schizoid-colonizer", "schizoid-xenophobe"
GOALS = sorted([*ON_THE_BOARD, NO_DEAL, DEAL, NEW_HAND, HOMECOMING])


def goal(c: Context) -> str | None:
    return next(iter(c.world.ids(c.world.pile(GOAL))), None)


def colonies_for(c: Context, card: str) -> int:
    own = c.marks(written)
    return own[0].data if own else c.world.rules.cards[card].numbers["colonies"]


def who_meets(c: Context, card: str | None, points: list[int]) -> list[Seat]:
    if card not in ON_THE_BOARD:
        return []
    needed, printed = colonies_for(c, card), c.world.rules.cards[card].numbers["colonies"]
    able = (seat for seat in c.world.seats if points[seat] >= needed)
    return [seat for seat in able if ON_THE_BOARD[card](c, seat) >= printed]


async def choose_goal(c: Context, among: list[int]) -> None:
    def whim_for(card: int) -> float:
        return whim(c, c.seat, c.world.state.faces[card])

    card = await ask.card(c, c.seat, c.message("which"), among, whim_for)
    for old in c.world.pile(GOAL):
        c.world.put(old, OTHERS, eyes(c.seat))
    c.world.put(card, GOAL, eyes(c.seat))


@schizoid.clause(SettingUp)
async def set_the_goal(c: Context, _: SettingUp) -> None:
    world = c.world
    faces = chance.sample(world.state, GOALS, len(GOALS))
    cards = [world.add_card(face, BACK, OTHERS, eyes(c.seat)) for face in faces]
    world.index_cards()
    classic = flare_id(schizoid.id, classic=True)
    flares = [card for card in c.hand if world.state.faces[card] == classic]
    if flares:
        hands.show(c, c.seat, flares)
    await choose_goal(c, cards)
    if flares:
        usual = partial(any_of, c, c.seat, WRITTEN)
        prompt = c.message("how-many")
        count = await ask.number(c, c.seat, prompt, WRITTEN[0], WRITTEN[-1], usual, secret=True)
        c.leave(written, count, target=c.seat, label=c.message("written", n=count))
        c.leave(author, flares[0])
    c.say("has-chosen", who=c.seat)


@schizoid.adjusts(Victory, "power", tier=Tier.LATE)
def another_goal(c: Context, standing: Victory) -> None:
    standing.barred = tuple(c.world.seats)
    if standing.secrets:
        standing.carried |= dict.fromkeys(who_meets(c, goal(c), standing.scores), schizoid.id)


def claim_for(c: Context, card: str, seats: Iterable[Seat]) -> None:
    if goal(c) == card:
        for seat in seats:
            if scores(c.world)[seat] >= colonies_for(c, card):
                powers.claim_win(c, seat)


@schizoid.clause(Resolved, tier=Tier.LAST)
async def after_talks(c: Context, _: Resolved) -> None:
    if c.encounter.outcome in ("deal", "no-deal"):
        claim_for(c, DEAL if c.encounter.outcome == "deal" else NO_DEAL, c.dealers)


@schizoid.clause(NewHandDrawn, tier=Tier.LAST)
async def after_new_hand(c: Context, drawn: NewHandDrawn) -> None:
    claim_for(c, NEW_HAND, [drawn.seat])


@schizoid.clause(Landed, tier=Tier.LAST, when=lambda c, m: m.planet in c.world.state.planets)
async def after_homecoming(c: Context, landed: Landed) -> None:
    back_home = (seat for seat in landed.founders if c.world.is_home(seat, landed.planet))
    claim_for(c, HOMECOMING, back_home)


def disclose(c: Context) -> None:
    c.world.learn(c.world.pile(GOAL), EVERYONE)
    for mark in c.marks(written):
        mark.known = EVERYONE
    c.say("goal-was", card=present(goal(c)), n=colonies_for(c, present(goal(c))))


@schizoid.clause(Winning, tier=Tier.FIRST, when=lambda c, _: goal(c))
async def announce_the_win(c: Context, winning: Winning) -> None:
    disclose(c)
    losers = [seat for seat in c.world.seats if seat not in winning.winners]
    await offer(c, shown := SheetCardShown(c.world.pile(GOAL)[0], losers, ends_the_game=True))
    if shown.cancelled:
        # A win that does not rest on the goal is found again at the next check.
        winning.winners.clear()
        state = c.world.state
        state.claimed_wins = {s: by for s, by in state.claimed_wins.items() if by != schizoid.id}
        await choose_goal(c, c.world.pile(OTHERS))
        c.say("has-chosen", who=c.seat)


def has_left_the_hand(c: Context, _: Window) -> bool:
    return c.world.where[c.read(author)] not in (piles.hand(c.seat), piles.TABLE)


@schizoid.lingering(Window, author, tier=Tier.FIRST, when=has_left_the_hand)
async def publish(c: Context, _: Window) -> None:
    c.remove_mark(c.mark)
    if goal(c):
        disclose(c)


def cheated(c: Context) -> list[Seat]:
    """Those who would have won in the usual way."""
    standing = victory(c.world)
    there = [seat for seat in c.world.seats if standing.needs(seat) <= 0]
    return [seat for seat in there if c.world.partners[seat] in (None, *there)]


def has_news(c: Context, _: Moment) -> bool:
    seats = cheated(c)
    return bool(seats) and all(mark.data != seats for mark in c.marks(withheld))


async def withhold(c: Context, _: Moment) -> None:
    c.leave(withheld, cheated(c))
    c.say("not-enough", who=cheated(c))


for moment in (Window, Resolved):
    schizoid.power(moment, when=has_news, harm=ENDS_THE_GAME, tier=Tier.LATE)(withhold)


@schizoid.adjusts(Zappable, "rule")
def only_the_cheated(c: Context, asked: Zappable) -> None:
    if asked.use.ability.card == schizoid.id and asked.by is not None:
        asked.so &= asked.by in cheated(c)


def victors(c: Context) -> list[Seat]:
    return [seat for side in SIDES if side == c.encounter.outcome for seat in c.members(side)]


@schizoid.clause(Resolved, when=lambda c, _: c.lost and victors(c) and not c.marks(written))
async def give_a_clue(c: Context, _: Resolved) -> None:
    clue = chance.sample(c.world.state, c.world.pile(OTHERS), 1)
    c.world.learn(clue, eyes(*victors(c)))
    c.say("clue-given", who=victors(c))
    c.world.tell(victors(c), c.message("clue").key, cards=c.world.ids(clue))


def harmless_goals(c: Context) -> list[int]:
    points = scores(c.world)
    faces = c.world.state.faces
    return [card for card in c.world.pile(OTHERS) if not who_meets(c, faces[card], points)]


def super_worth(c: Context, _: TurnEnds) -> float:
    """The more that has been given away, the more a fresh start is worth."""
    known = c.world.state.known
    return sum(known[card] != eyes(c.seat) for card in c.world.pile(OTHERS)) / 2 - 0.7


@schizoid.usual_super(
    TurnEnds,
    role="any-player",
    when=lambda c, m: is_mine(c, m) and harmless_goals(c),
    worth=super_worth,
)
async def change_the_goal(c: Context, _: TurnEnds) -> None:
    await choose_goal(c, harmless_goals(c))
    for card in c.world.pile(OTHERS):
        c.world.state.known[card] = eyes(c.seat)
    c.say("has-chosen", who=c.seat)


def strangers(c: Context, _: Moment) -> list[Seat]:
    return [seat for seat in c.others if powers.can_part(c, c.seat, seat)]


def envy(c: Context, _: Moment) -> float:
    standing = victory(c.world)
    ahead = standing.needs(c.seat) - standing.needs(c.target)
    return ahead - 1.5 + (standing.needs(c.target) <= 1)


async def change_places(c: Context, moment: Moment) -> None:
    await seating.swap_colours(c, c.seat, c.target)
    if isinstance(moment, Winning):
        winners = [c.seat if seat == c.target else seat for seat in moment.winners]
        moment.crown(winners, c.ability.card)


def winners_by_the_board(c: Context, winning: Winning) -> list[Seat]:
    """A win by colonies or by the goal can still be stolen, as an encounter is resolved."""
    state = c.world.state
    if state.phase is not Phase.RESOLUTION or c.seat in winning.winners:
        return []
    standing = victory(c.world, secrets=True)
    return [
        seat
        for seat in strangers(c, winning)
        if seat in standing.winners and standing.carried.get(seat, schizoid.id) == schizoid.id
    ]


for wild in (schizoid.wild, schizoid.classic_wild):
    wild(EncounterEnded, aims=strangers, worth=envy, then="discard")(change_places)
    wild(Winning, aims=winners_by_the_board, worth=3.0, harm=ENDS_THE_GAME, then="discard")(
        change_places
    )
