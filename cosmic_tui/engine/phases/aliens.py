"""Dealing aliens, choosing among them, and which flares go into the deck."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.advice import defaults
from cosmic_tui.engine.book.eligibility import lined_up
from cosmic_tui.engine.model import chance, piles
from cosmic_tui.engine.model.state import NOBODY, Power, eyes
from cosmic_tui.engine.public.settings import DRAFT, HIDDEN_POWERS
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.pauses import Question, decide, together
from cosmic_tui.engine.world import World

FEWEST_FLARES = 10
FLARES_A_PLAYER = 2

Kept = dict[Seat, list[str]]


def alien_of(world: World, flare: int) -> str:
    return present(world.entry(flare).alien)


class Dealer:
    """Deals flares from the unused ones. No two that it deals clash, so no two kept can."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._unused = {alien_of(world, flare): flare for flare in world.pile(piles.UNUSED_FLARES)}
        self._themed = lined_up(world.rules, world.state.settings)
        self._dealt: set[str] = set()

    def give(self, alien: str, seat: Seat) -> None:
        self._dealt.add(alien)
        self._world.put(self._unused.pop(alien), piles.front(seat), eyes(seat))

    def fill(self, seat: Seat, count: int, played: Sequence[str] = ()) -> None:
        """Up to that many before the seat, as far as there are any. The `played` come last."""
        world = self._world
        while len(world.pile(piles.front(seat))) < count:
            fitting = [
                alien
                for alien in self._unused
                if self._dealt.isdisjoint(world.rules.cards[alien].not_with)
            ]
            if not fitting:
                return
            self.give(min(fitting, key=lambda a: (a not in self._themed, a in played)), seat)

    def deal_named(self) -> None:
        for seat in self._world.seats:
            if alien := self._world.state.settings.named(seat):
                self.give(alien, seat)

    def deal_hands(self, played: Mapping[Seat, Sequence[str] | None]) -> None:
        """A seat with a named alien is dealt last, since its other flares may only be spares."""
        world, settings = self._world, self._world.state.settings
        # Those with the fewest new aliens left go first.
        order = sorted(
            world.seats, key=lambda seat: (bool(settings.named(seat)), -len(played.get(seat) or ()))
        )
        # A line-up goes round one at a time, so that everyone has a share of it.
        for count in range(1 if self._themed else settings.dealt, settings.dealt + 1):
            for seat in order:
                self.fill(seat, count, played.get(seat) or ())


async def choose_aliens(c: Context) -> None:
    world, settings = c.world, c.world.state.settings
    kept: Kept = {seat: [alien] if (alien := settings.named(seat)) else [] for seat in world.seats}
    # Before any view is taken, as a save keeps the text of every card that a view names.
    world.state.settings = replace(settings, played=())
    dealer = Dealer(world)
    dealer.deal_named()
    if DRAFT in settings.variants:
        await _draft(c, dealer, kept)
    else:
        dealer.deal_hands(dict(enumerate(settings.played)))
        for count in range(settings.powers):
            await _keep_one(c, [seat for seat in world.seats if len(kept[seat]) == count], kept)
    world.state.powers = [
        Power(kept[seat][nth], seat) for nth in range(settings.powers) for seat in world.seats
    ]


def _on_offer(world: World, seat: Seat, kept: Kept) -> list[int]:
    held = world.pile(piles.front(seat))
    return [flare for flare in held if alien_of(world, flare) not in kept[seat]]


def _aliens_on_offer(world: World, seat: Seat, kept: Kept) -> list[str]:
    return sorted(alien_of(world, flare) for flare in _on_offer(world, seat, kept))


def _question(c: Context, seat: Seat, kept: Kept, *, secret: bool) -> Question:
    aliens = _aliens_on_offer(c.world, seat, kept)
    prompt = message("ask.alien")
    if c.world.state.settings.powers > 1:
        has = kept[seat]
        prompt = message("ask.second-alien", card=has[0]) if has else message("ask.first-alien")
    options = [ask.card_option(alien) for alien in aliens]
    return ask.question(
        c, seat, prompt, options, lambda: [defaults.simplest_alien(c, aliens)], secret=secret
    )


async def _keep_one(c: Context, seats: list[Seat], kept: Kept) -> None:
    settings = c.world.state.settings
    if settings.dealt == settings.powers:
        picks = [_aliens_on_offer(c.world, seat, kept) for seat in seats]
    elif seats:
        picks = await together(lambda: [_question(c, seat, kept, secret=True) for seat in seats])
    else:
        return
    for seat, aliens in zip(seats, picks, strict=True):
        kept[seat].append(aliens[0])


async def _draft(c: Context, dealer: Dealer, kept: Kept) -> None:
    """The pool is passed from hand to hand: once round, and for a second power back again."""
    world, settings = c.world, c.world.state.settings
    secret = HIDDEN_POWERS in settings.variants
    [first] = chance.sample(world.state, world.seats, 1)
    round_the_table = list(world.clockwise_from(first))
    turns = [seat for seat in round_the_table if not kept[seat]]
    turns += round_the_table[::-1] * (settings.powers - 1)
    if not turns:
        return
    dealer.fill(turns[0], len(kept[turns[0]]) + settings.draft_pool)
    for holder, seat in zip([turns[0], *turns], turns, strict=False):
        for flare in _on_offer(world, holder, kept):
            world.put(flare, piles.front(seat), None)
            world.state.known[flare] = eyes(seat)  # or those before would see which one stays
        [alien] = await decide(_question(c, seat, kept, secret=secret))
        kept[seat].append(alien)
        if not secret:
            world.log("log.drafts", who=seat, card=alien)


def flares_for_the_deck(world: World) -> list[int]:
    """Those dealt, made up to the usual number with unused ones or cut down to it by lot."""
    dealt = _dealt(world)
    missing = max(FEWEST_FLARES, FLARES_A_PLAYER * len(world.seats)) - len(dealt)
    if missing >= 0:
        return dealt + world.pile(piles.UNUSED_FLARES)[:missing]
    in_play = {power.alien for power in world.state.powers}
    declined = [flare for flare in dealt if alien_of(world, flare) not in in_play]
    surplus = chance.sample(world.state, declined, -missing)
    return [flare for flare in dealt if flare not in surplus]


def shuffle_in_flares(world: World) -> None:
    if world.state.settings.flares:
        _clear_away(world, flares_for_the_deck(world), piles.deck())
        if surplus := _dealt(world):
            _clear_away(world, surplus, piles.UNUSED_FLARES)
            world.shuffle(piles.UNUSED_FLARES)
    else:
        _clear_away(world, _dealt(world), piles.BOX)
    world.shuffle(piles.deck())
    world.index_cards()


def _dealt(world: World) -> list[int]:
    return [card for seat in world.seats for card in world.pile(piles.front(seat))]


def _clear_away(world: World, flares: list[int], to: piles.Pile) -> None:
    for flare in flares:
        world.put(flare, to, None)
        world.state.known[flare] = NOBODY
