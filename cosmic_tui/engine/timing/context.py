"""Who is acting, and on the strength of which card. Every action takes one as its cause."""

from __future__ import annotations

from typing import Any, TypeVar

from msgspec import Struct

from cosmic_tui.catalog.schema import Role
from cosmic_tui.catalog.text.wording import CAUSE, Message, Value
from cosmic_tui.engine.book.abilities import THE_RULES, Ability, Aim, Query, Use
from cosmic_tui.engine.book.keeping import MarkKind
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, Encounter, Mark, Played, Power, eyes
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Place, Seat, Side, other
from cosmic_tui.engine.timing.queries import KeepsPower
from cosmic_tui.engine.world import World

T = TypeVar("T")
Q = TypeVar("Q", bound=Query)


def present(value: T | None) -> T:
    """For what an ability's conditions guarantee."""
    if value is None:
        raise LookupError("an effect relied on something that is not there")
    return value


class Context(Struct):
    """Where the rules themselves are acting, `seat` is the offense."""

    world: World
    seat: Seat
    ability: Ability = THE_RULES
    own_card: int | None = None
    own_power: Power | None = None
    own_mark: Mark[Any] | None = None
    aim: Aim | None = None
    own_use: Use | None = None

    # The card that is acting

    @property
    def source(self) -> str | None:
        return self.ability.card or None

    @property
    def cause(self) -> dict[str, Value]:
        """The value by which a line of the log names that card."""
        return {} if self.ability.origin == "rule" else {CAUSE: self.ability.card}

    @property
    def card(self) -> int:
        return present(self.own_card)

    @property
    def power(self) -> Power:
        """The sheet of the alien whose power or super flare this is."""
        return present(self.own_power)

    @property
    def mark(self) -> Mark[Any]:
        return present(self.own_mark)

    @property
    def use(self) -> Use:
        return present(self.own_use)

    @property
    def target(self) -> Seat:
        """The aim, where the aims are seats."""
        if not isinstance(self.aim, int):
            raise LookupError("this use is not aimed at a player")
        return self.aim

    @property
    def aimed_side(self) -> Side:
        """The aim, where the aims are sides."""
        return next(side for side in SIDES if side == self.aim)

    @property
    def agent(self) -> Seat | None:
        """The player who is causing this; None for the rules and for hazards."""
        if self.ability.origin == "rule":
            return None
        return None if self.world.rules.cards[self.ability.card].kind == "hazard" else self.seat

    def number(self, name: str) -> int:
        return self.world.rules.cards[self.ability.owner].numbers[name]

    def message(self, name: str, /, **values: Value) -> Message:
        """One of the card's own messages; a name with a dot is a key of the message catalog."""
        return Message(name if "." in name else f"{self.ability.owner}.{name}", values)

    def say(self, name: str, /, **values: Value) -> None:
        self.world.log(self.message(name).key, **values)

    def report(self, key: str, /, **values: Value) -> None:
        """A line of the rules. A card that was not announced is named, or it shows no cause."""
        self.world.log(key, **values, **({} if self.ability.announced else self.cause))

    def proclaim(self, name: str, /, **values: Value) -> Message:
        """Say it, and return it for the label of a mark."""
        self.say(name, **values)
        return self.message(name, **values)

    def as_seat(self, seat: Seat) -> Context:
        """The same cause, to ask about another player's part in the encounter."""
        return Context(self.world, seat, self.ability, self.own_card, self.own_power, self.own_mark)

    # Marks

    def leave(
        self,
        kind: MarkKind[T],
        data: T | None = None,
        *,
        seat: Seat | None = None,
        target: Seat | None = None,
        planet: Place | None = None,
        label: Message | None = None,
    ) -> Mark[T]:
        if (data is None) != (kind.holds is None):
            raise TypeError(f"a {kind.name} holds {kind.holds}, not {data}")
        holder = self.seat if seat is None else seat
        known = eyes(holder) if kind.might_be else EVERYONE
        mark: Mark[Any] = Mark(kind.source, kind.name, holder, data, target, planet, label, known)
        self.world.state.marks.append(mark)
        self.world.reindex(kind.source)
        return mark

    def marks(self, kind: MarkKind[T]) -> list[Mark[T]]:
        wanted = kind.source, kind.name
        return [each for each in self.world.state.marks if (each.source, each.name) == wanted]

    def read(self, kind: MarkKind[T]) -> T:
        """The data of the mark that is acting."""
        mark: Mark[T] = self.mark
        if mark.name != kind.name:
            raise LookupError(f"the mark that is acting is no {kind.name}")
        return mark.data

    def remove_mark(self, mark: Mark[Any]) -> None:
        state = self.world.state
        state.marks = [each for each in state.marks if each is not mark]
        self.world.reindex(mark.source)

    # This seat's part in the encounter

    @property
    def encounter(self) -> Encounter:
        return self.world.state.encounter

    @property
    def offense(self) -> Seat:
        return self.world.state.encounter.offense

    @property
    def defense(self) -> Seat:
        return present(self.world.state.encounter.defense)

    @property
    def planet(self) -> Place:
        return present(self.world.state.encounter.planet)

    @property
    def is_offense(self) -> bool:
        return self.seat == self.world.state.encounter.offense

    @property
    def is_defense(self) -> bool:
        return self.seat == self.world.state.encounter.defense

    @property
    def is_main(self) -> bool:
        encounter = self.world.state.encounter
        return self.seat == encounter.offense or self.seat == encounter.defense

    @property
    def is_ally(self) -> bool:
        allies = self.world.state.encounter.allies
        return self.seat in allies[OFFENSE] or self.seat in allies[DEFENSE]

    @property
    def sides(self) -> list[Side]:
        """Every side that this seat is on, the one that it leads first."""
        encounter = self.world.state.encounter
        seat, allies = self.seat, encounter.allies
        sides: list[Side] = [OFFENSE] if seat == encounter.offense else []
        if seat == encounter.defense:
            sides.append(DEFENSE)
        return sides + [side for side in SIDES if seat in allies[side]]

    @property
    def side(self) -> Side:
        return self.sides[0]

    @property
    def opponent(self) -> Seat:
        """The main player across from this seat's side."""
        return present(self.leader(other(self.side)))

    @property
    def others(self) -> list[Seat]:
        """Clockwise from this seat's left."""
        return self.world.clockwise_from(self.seat)[1:]

    @property
    def partner(self) -> Seat | None:
        return self.world.partners[self.seat]

    @property
    def rivals(self) -> list[Seat]:
        """The others whom this seat could meet as a main player."""
        return [seat for seat in self.others if seat != self.partner]

    @property
    def hand(self) -> list[int]:
        return self.world.pile(piles.HANDS[self.seat])

    @property
    def won(self) -> bool:
        """As a main player or an ally. A deal is neither won nor lost."""
        return self.encounter.outcome in self.sides

    @property
    def lost(self) -> bool:
        outcome = self.encounter.outcome
        return any(outcome in (other(side), "both-lose") for side in self.sides)

    @property
    def made_deal(self) -> bool:
        return self.encounter.outcome == "deal" and self.seat in self.dealers

    @property
    def failed_to_deal(self) -> bool:
        return self.encounter.outcome == "no-deal" and self.seat in self.dealers

    @property
    def dealers(self) -> list[Seat]:
        return self.encounter.dealers or [self.offense, self.defense]

    def leader(self, side: Side) -> Seat | None:
        encounter = self.world.state.encounter
        return encounter.offense if side == OFFENSE else encounter.defense

    def members(self, side: Side) -> list[Seat]:
        """The main player, then the allies."""
        encounter = self.world.state.encounter
        leader = encounter.offense if side == OFFENSE else encounter.defense
        return encounter.allies[side][:] if leader is None else [leader, *encounter.allies[side]]

    def post(self, seat: Seat, side: Side) -> Place:
        """Where a seat's ships on that side stand."""
        encounter = self.world.state.encounter
        if side == DEFENSE and seat == encounter.defense and encounter.planet is not None:
            return encounter.planet
        return side

    def ships_in(self, seat: Seat, side: Side) -> int:
        """In the encounter; from Resolution on, as many as there were when it began."""
        fought = self.world.state.encounter.fought
        if fought:
            return fought[side].get(seat, 0)
        return self.world.count(seat, self.post(seat, side))

    @property
    def own_ships(self) -> int:
        return self.ships_in(self.seat, self.side) if self.sides else 0

    def played(self, side: Side) -> Played | None:
        """That side's encounter card, once it is laid."""
        for played in self.world.state.encounter.played:
            if played.main and played.side == side:
                return played
        return None

    def has_role(self, role: Role | None) -> bool:
        match role:
            case "main-player":
                return self.is_main
            case "main-player-or-ally":
                return self.is_main or self.is_ally
            case "offense":
                return self.is_offense
            case "defense":
                return self.is_defense
            case "ally":
                return self.is_ally
            case "offensive-ally":
                return self.seat in self.encounter.allies[OFFENSE]
            case "offense-or-ally":
                return self.is_offense or self.is_ally
            case "defensive-ally":
                return self.seat in self.encounter.allies[DEFENSE]
            case "main-player-or-offensive-ally":
                return self.is_main or self.seat in self.encounter.allies[OFFENSE]
            case "defense-or-defensive-ally":
                return DEFENSE in self.sides
            case "not-defense":
                return not self.is_defense
            case "not-offense":
                return not self.is_offense
            case "not-main-player":
                return not self.is_main
            case "not-main-player-or-ally":
                return not (self.is_main or self.is_ally)
        return True


def by_the_rules(world: World) -> Context:
    return Context(world, world.state.encounter.offense)


def is_lost(world: World, power: Power) -> bool:
    """For want of home colonies."""
    if power.holder is None:
        return False
    if world.homes[power.holder] >= world.homes_for_power:
        return False
    return not query(world, KeepsPower(power)).keeps


def is_working(world: World, power: Power) -> bool:
    return not (
        power.holder is None
        or power.hidden
        or power.alien in world.state.encounter.zapped
        or is_lost(world, power)
    )


def standing_users(world: World, ability: Ability) -> list[Context]:
    """A context for each holder of an ability that is not played from hand."""
    state = world.state
    match ability.origin:
        case "power":
            power = world.power_of.get(ability.card)
            if (
                power is None
                or power.holder is None
                or power.hidden
                or (power.alien in state.encounter.zapped and not ability.while_zapped)
            ):
                return []
            at_risk = world.homes[power.holder] < world.homes_for_power and not ability.while_lost
            if at_risk and is_lost(world, power):
                return []
            return [Context(world, power.holder, ability, None, power)]
        case "mark":
            return [
                Context(world, mark.seat, ability, None, None, mark)
                for mark in state.marks
                if mark.source == ability.card and mark.name == ability.name
            ]
        case "in-play":
            offense = state.encounter.offense
            return [
                Context(world, piles.FRONT_OWNER.get(pile, offense), ability, card)
                for card in world.handles.get(ability.card, ())
                if (pile := world.where[card]) in piles.IN_PLAY
            ]
        case "rule":
            return [Context(world, state.encounter.offense, ability)]
    return [Context(world, seat, ability) for seat in world.seats]


def query(world: World, asked: Q) -> Q:
    """Let effects adjust a value: by tier, and within one in the order that marks were left."""
    tiers = world.listeners[type(asked)]
    if not tiers:
        return asked
    for abilities in tiers.values():
        users: list[Context] = []
        for ability in abilities:
            users += standing_users(world, ability)
        if len(users) > 1:
            age = {id(mark): rank for rank, mark in enumerate(world.state.marks)}
            users.sort(key=lambda user: age.get(id(user.own_mark), -1))
        for user in users:
            user.ability.act(user, asked)
    return asked
