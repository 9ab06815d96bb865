"""How a card says what it does. A file in `effects` makes one of these and decorates functions.

Each function takes the context and the moment. The traits:

- `when`: a further condition. `role` overrides the timing bar's.
- `worth`: the hint for bots and for stops; above 0 is worth doing, 1 clearly so, 3 decisive.
  It may use only what the holder knows.
- `harm`: the hint for another player, whose context it takes, of cancelling this use. Without it,
  or where it gives None, the use is judged by whom it is aimed at and whose side it helps.
- `aims`: the seats, sides or words among which the holder picks while announcing it.
- `label`: the card's message that names the option, where the card's name is not enough.
- the rest are described in `Ability`.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, Literal, TypedDict, TypeVar, Unpack

from cosmic_tui.catalog.catalog import flare_id
from cosmic_tui.catalog.schema import Kind, Role
from cosmic_tui.engine.book.abilities import Ability, Aim, Moment, Origin, Query, Tier, Use
from cosmic_tui.engine.book.keeping import Lasts, MarkKind, SheetCounter
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Place, Side
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.offers import allows, worth_of
from cosmic_tui.engine.timing.queries import KeepsPower, Zappable

M = TypeVar("M", bound=Moment)
Q = TypeVar("Q", bound=Query)
T = TypeVar("T")
Act = Callable[[Context, M], Awaitable[None]]
Adjust = Callable[[Context, Q], None]


class Traits(TypedDict, Generic[M], total=False):
    when: Callable[[Context, M], object]
    worth: Callable[[Context, M], float] | float
    aims: Callable[[Context, M], Sequence[Aim]]
    role: Role
    label: str
    tier: Tier
    mandatory: bool
    announced: bool
    once: bool
    repeat: bool
    secret: bool
    may_help: bool
    welcomes_zap: bool
    zaps: bool
    declares: bool
    harm: Callable[[Context, Use], float | None] | float
    while_zapped: bool
    while_lost: bool
    then: Literal["return", "discard", "give-to-alien"]


def playing(c: Context, ability: Ability, card: int) -> Context:
    """The same player and aim, now playing that card for that ability."""
    power = c.world.power_of.get(ability.owner) if ability.origin == "super" else None
    return Context(c.world, c.seat, ability, card, power, aim=c.aim)


class Effects:
    """What one catalog entry does: an artifact, a hazard, a tech or a variant.

    A variant names the `deck` that it brings into the game, if it brings one.
    """

    def __init__(self, card_id: str, *, deck: str | None = None) -> None:
        self.id = card_id
        self.deck = deck
        self.fixed = False
        self.borrows: dict[Kind, Callable[[Ability], Ability | None]] = {}
        self.abilities: list[Ability] = []
        self.marks: list[MarkKind[Any]] = []
        self.counters: list[SheetCounter] = []
        self.piles: dict[piles.Pile, bool] = {}
        self.open_piles: list[piles.Pile] = []
        self.sealed_piles: list[piles.Pile] = []
        self.holds_ships = False

    def mark(
        self,
        name: str,
        holds: type[T],
        lasts: Lasts = "encounter",
        might_be: Callable[[T], Sequence[T]] | None = None,
        *,
        on_board: bool = False,
        on_sheet: bool = False,
    ) -> MarkKind[T]:
        """Declare a mark that the card leaves, and the type of its data."""
        return self._declare(MarkKind(self.id, name, holds, lasts, might_be, on_board, on_sheet))

    def flag(
        self, name: str, lasts: Lasts = "encounter", *, on_board: bool = False
    ) -> MarkKind[None]:
        """A mark that holds nothing."""
        return self._declare(MarkKind(self.id, name, None, lasts, None, on_board))

    def side_mark(self, name: str) -> MarkKind[Side]:
        """A mark that holds a side of this encounter."""
        return self._declare(MarkKind(self.id, name, Side, "encounter", None))

    def _declare(self, kind: MarkKind[T]) -> MarkKind[T]:
        self.marks.append(kind)
        return kind

    def _add(
        self, origin: Origin, event: type[Moment] | type[Query], traits: dict[str, Any]
    ) -> Callable[[Any], Any]:
        def register(act: Any) -> Any:
            fields = {"card": self.id, **traits}
            self.abilities.append(
                Ability(owner=self.id, origin=origin, event=event, act=act, **fields)
            )
            return act

        return register

    def _standing(
        self, origin: Origin, event: type[Moment], traits: dict[str, Any]
    ) -> Callable[[Any], Any]:
        """Text that simply applies, unless its traits make it optional or announced."""
        return self._add(origin, event, {"role": "any-player", "mandatory": True, **traits})

    def play(self, event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
        """The card is played from hand, then discarded."""
        return self._add("hand", event, {"announced": True, "then": "discard", **traits})

    def in_play(self, event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
        """While the card is a hazard in play, or lies in front of a player."""
        return self._standing("in-play", event, {**traits})

    def lingering(
        self, event: type[M], kind: MarkKind[Any], **traits: Unpack[Traits[M]]
    ) -> Callable[[Act[M]], Act[M]]:
        """For each mark of that kind which the card has left."""
        return self._standing("mark", event, {"name": kind.name, **traits})

    def rule(self, event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
        """Whenever the card, alien or variant is in the game."""
        return self._standing("rule", event, {**traits})

    def everyone(self, event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
        """As `rule`, for each player."""
        return self._standing("everyone", event, {**traits})

    def adjusts(
        self,
        asked: type[Q],
        by: Literal["power", "in-play", "rule"] | MarkKind[Any],
        tier: Tier = Tier.NORMAL,
    ) -> Callable[[Adjust[Q]], Adjust[Q]]:
        """A plain function that adjusts a value while that origin, or such a mark, is there."""
        if isinstance(by, MarkKind):
            return self._add("mark", asked, {"name": by.name, "tier": tier})
        return self._add(by, asked, {"tier": tier})


class Alien(Effects):
    """A power and its flare. With `classic`, the flare has a classic printing too.

    A `fixed` power cannot be taken, lent, swapped or copied, and stays with its player's colour.
    """

    def __init__(self, card_id: str, *, classic: bool = False, fixed: bool = False) -> None:
        super().__init__(card_id)
        self.fixed = fixed
        self._flares = [flare_id(card_id)] + [flare_id(card_id, classic=True)] * classic

    def power(self, event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
        """A step worded "use" or "may use": it is announced, and can be zapped."""
        return self._add("power", event, {"announced": True, **traits})

    def clause(self, event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
        """Other text on the sheet. It cannot be zapped, but a zap turns it off."""
        return self._standing("power", event, {**traits})

    def wild(self, event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
        return self._add("wild", event, {"card": self._flares[0], "announced": True, **traits})

    def classic_wild(
        self, event: type[M], **traits: Unpack[Traits[M]]
    ) -> Callable[[Act[M]], Act[M]]:
        return self._add("wild", event, {"card": self._flares[1], "announced": True, **traits})

    def super(self, event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
        def register(act: Act[M]) -> Act[M]:
            for flare in self._flares:
                self._add("super", event, {"card": flare, "announced": True, **traits})(act)
            return act

        return register

    def usual_super(
        self, event: type[M], **traits: Unpack[Traits[M]]
    ) -> Callable[[Act[M]], Act[M]]:
        """As `super`, where the classic printing has another text for that half."""
        return self._add("super", event, {"card": self._flares[0], "announced": True, **traits})

    def super_on_request(self, **traits: Unpack[Traits[SuperChance]]) -> None:
        """The super flare strengthens a use of the power, which offers it by `play_super`."""
        also = traits.get("when")

        def invited(c: Context, chance: SuperChance) -> object:
            return chance.power is c.power and (also is None or also(c, chance))

        traits["when"] = invited
        traits.setdefault("role", "any-player")

        @self.super(SuperChance, **traits)
        async def accept(c: Context, chance: SuperChance) -> None:
            chance.taken = c.use

    def never_lost(self) -> None:
        """Too few home colonies do not cost this power."""

        @self.adjusts(KeepsPower, "rule")
        def keep(c: Context, asked: KeepsPower) -> None:
            asked.keeps |= asked.power.alien == self.id

    def never_zapped(self) -> None:
        """Not even through its super flare."""

        @self.adjusts(Zappable, "rule")
        def shield(c: Context, asked: Zappable) -> None:
            asked.so &= asked.use.ability.owner != self.id

    def borrow(
        self, kind: Kind, derive: Callable[[Ability], Ability | None] = lambda _: None
    ) -> None:
        """Every card of that kind, of any box, has its rules in a game that this alien can be in.

        `derive` may make an ability of this alien's from each of theirs.
        """
        self.borrows[kind] = derive

    def guise(
        self,
        original: Ability,
        origin: Literal["power", "wild"],
        cards: Callable[[Context], Sequence[int]],
        act: Act[Moment],
        event: type[Moment] | None = None,
        **traits: Unpack[Traits[Moment]],
    ) -> Ability:
        """For `borrow`: a way to play one of `cards` as the card of `original`, which `act` does.

        It has the original's event, tier, aims, `when` and `worth`, unless others are given.
        Those two take the context of playing the first of the cards.
        """
        applies = traits.get("when", lambda c, moment: allows(c, original, moment))
        worth = traits.get("worth", worth_of)

        def player(c: Context) -> Context:
            return playing(c, original, cards(c)[0])

        def aims(c: Context, moment: Moment) -> Sequence[Aim]:
            return present(original.aims)(player(c), moment)

        fields: dict[str, Any] = {
            "card": self._flares[0] if origin == "wild" else self.id,
            "as_card": original.card,
            "role": "any-player",
            "mandatory": False,
            "tier": original.tier,
            **traits,
            "when": lambda c, moment: cards(c) and applies(player(c), moment),
            "worth": lambda c, moment: worth(player(c), moment) if callable(worth) else worth,
            "aims": original.aims and aims,
        }
        return Ability(
            owner=self.id, origin=origin, event=event or original.event, act=act, **fields
        )

    def pile(self, name: str = "pile", *, playable: bool = False) -> piles.Pile:
        """Declare a pile on the sheet, which the message of that name labels.

        Cards of a `playable` one are played by a use of the power, with the message `play-from`.
        """
        self.piles[piles.sheet(self.id, name)] = playable
        return piles.sheet(self.id, name)

    def open_pile(self, name: str = "pile") -> piles.Pile:
        """It lies face up. All but encounter cards play as from hand, with no use of the power."""
        self.open_piles.append(self.pile(name, playable=True))
        return self.open_piles[-1]

    def sealed_pile(self, name: str = "pile") -> piles.Pile:
        """Its cards can be played for their own text, and no other effect can reach them."""
        self.sealed_piles.append(self.pile(name, playable=True))
        return self.sealed_piles[-1]

    def berth(self) -> Place:
        """Declare that ships can stand on the sheet."""
        self.holds_ships = True
        return piles.aboard(self.id)

    def counter(self, name: str = "tokens") -> SheetCounter:
        """Declare a number on the sheet. The message `count-NAME` labels it, if there is one."""
        self.counters.append(SheetCounter(self.id, name))
        return self.counters[-1]
