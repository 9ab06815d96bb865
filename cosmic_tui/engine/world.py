"""The state with its indexes, and the plain moves that keep the two in step.

Nothing here asks a question or lets a card respond: that is the work of `actions`.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cosmic_tui.catalog.schema import Card
from cosmic_tui.catalog.text.wording import Message, Value
from cosmic_tui.engine.book import contents
from cosmic_tui.engine.book.abilities import Ability, Aftermath, Origin
from cosmic_tui.engine.book.listening import Listeners
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.model import chance, piles, tracking
from cosmic_tui.engine.model.piles import Pile
from cosmic_tui.engine.model.state import EVERYONE, NOBODY, Power, Ship, State
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.terms import SCRAPPED, WARP, Place, Seat, Ships


class Held(NamedTuple):
    kinds: tuple[type[Aftermath], ...]
    moments: list[Aftermath]


class World:
    # With more than 30 attributes and no slots, Python reads each of them the slow way.
    __slots__ = (
        "_systems", "abroad", "beats", "colonies_changed", "events", "goal", "handles", "held",
        "homes", "homes_for_power", "imaginings", "listeners", "moored", "order", "partners",
        "planet_order", "power_of", "rules", "running", "seats", "special_ships", "state",
        "vacated", "warp_worlds", "where",
    )  # fmt: skip

    def __init__(self, rules: Rulebook, state: State, *, beats: bool = False) -> None:
        self.rules = contents.for_game(rules, state.settings)
        self.state = state
        self.beats = beats
        self.events: list[Event] = []
        self.seats = range(len(state.players))
        self.goal = state.settings.planets
        self.homes_for_power = state.settings.colonies_for_power
        # Abilities under way, which cannot start again.
        self.running: list[tuple[Ability, Seat, int | None, int]] = []
        self.held: list[Held] = []  # one for each `at_once` under way, the innermost last
        self.imaginings = 0  # options worked out before this last rose are out of date
        self.colonies_changed = True  # so that a power may have been lost or regained
        self.vacated: list[tuple[Seat, Place, bool]] = []  # see `vacate`
        self.where: list[Pile] = [""] * len(state.faces)
        for name, pile in state.piles.items():
            for card in pile:
                self.where[card] = name
        self.index_cards()
        self.index_board()

    def index_cards(self) -> None:
        """Call after the game's set of cards or powers has changed."""
        state = self.state
        self.handles: dict[str, list[int]] = {}
        for card, (face, pile) in enumerate(zip(state.faces, self.where, strict=True)):
            if pile != piles.UNUSED_FLARES:
                self.handles.setdefault(face, []).append(card)
        self.power_of: dict[str, Power] = {power.alien: power for power in state.powers}
        cards, aliens = set(self.handles), set(self.power_of)
        marked = {mark.source for mark in state.marks}
        self._admit_strays(cards, aliens | marked)
        in_game = cards | aliens | set(state.settings.variants)
        present: dict[Origin, set[str]] = {
            "power": aliens,
            "wild": cards,
            "super": {flare for alien in aliens for flare in self.rules.flares_of[alien]} & cards,
            "hand": cards,
            "in-play": {state.faces[c] for at in piles.IN_PLAY for c in state.piles.get(at, ())},
            "mark": marked,
            "rule": in_game,
            "everyone": in_game,
        }
        self.listeners = Listeners(self.rules, present, every_tier=self.beats)

    def _admit_strays(self, cards: set[str], at_work: set[str]) -> None:
        """A position that was set up by hand may hold cards that its settings would not."""
        rules, where = self.rules, self.where
        strays = {
            face
            for face in cards - rules.ids
            if any(where[card] != piles.BOX for card in self.handles[face])
        }
        if strays := strays | (at_work - rules.ids):
            owners = {rules.cards[face].alien or face for face in strays}
            self.rules = rules.only(rules.ids | strays | owners)

    def index_board(self) -> None:
        """Call after a planet or a ship has come, gone or changed owner, or a player has moved."""
        state = self.state
        self.order = tuple(state.order)
        across = (state.settings.opposite(self.order.index(seat)) for seat in self.seats)
        self.partners = [None if place is None else self.order[place] for place in across]
        self.planet_order = {planet: rank for rank, planet in enumerate(state.planets)}
        self._systems: list[list[Place]] = [[] for _ in self.seats]
        self.warp_worlds: list[Place] = []
        for name, planet in state.planets.items():
            (self.warp_worlds if planet.in_warp else self._systems[planet.system]).append(name)
        # By seat and place, in the order of their handles. A place with none is left out.
        self.moored: list[dict[Place, list[int]]] = [{} for _ in self.seats]
        for handle, ship in enumerate(state.ships):
            if ship.place != SCRAPPED:
                self.moored[ship.owner].setdefault(ship.place, []).append(handle)
        self._index_special_ships()
        self.homes = [0] * len(self.seats)
        self.abroad = [0] * len(self.seats)
        for seat, places in enumerate(self.moored):
            for place in places.keys() & state.planets.keys():
                self.homes[seat] += self.is_home(seat, place)
                self.abroad[seat] += self.is_foreign(seat, place)

    def _index_special_ships(self) -> None:
        ships = self.state.ships
        carriers = {piles.carrier(place) for moored in self.moored for place in moored}
        self.special_ships = [
            handle
            for handle, ship in enumerate(ships)
            if (ship.kind or handle in carriers) and ship.place != SCRAPPED
        ]

    def reindex(self, card_id: str) -> None:
        """Call when a card's marks, or its copies in play, come or go."""
        marked = any(mark.source == card_id for mark in self.state.marks)
        in_play = any(self.where[each] in piles.IN_PLAY for each in self.handles.get(card_id, ()))
        self.listeners.note("mark", card_id, marked)
        self.listeners.note("in-play", card_id, in_play)

    # The log

    def log(self, key: str, /, **values: Value) -> None:
        self.events.append(Event(Message(key, values)))

    def tell(self, audience: Iterable[Seat], key: str, /, **values: Value) -> None:
        self.events.append(Event(Message(key, values), tuple(audience)))

    # Cards

    def pile(self, name: Pile) -> list[int]:
        """A copy, the top card last."""
        return list(self.state.piles.get(name, ()))

    def entry(self, card: int) -> Card:
        return self.rules.cards[self.state.faces[card]]

    def ids(self, cards: Iterable[int]) -> list[str]:
        faces = self.state.faces
        return [faces[card] for card in cards]

    def add_card(self, face: str, back: str, pile: Pile, seen_by: int = NOBODY) -> int:
        """Bring a card into the game. Call `index_cards` after the last."""
        card = len(self.state.faces)
        self.state.faces.append(face)
        self.state.backs.append(back)
        self.state.known.append(seen_by)
        self.where.append(pile)
        self.state.piles.setdefault(pile, []).append(card)
        return card

    def put(
        self,
        card: int,
        pile: Pile,
        seen_by: int | None,
        *,
        bottom: bool = False,
        kinds: Collection[str] = (),
    ) -> None:
        """Move a card. `seen_by` sees its face; None is a move that all can follow by its back.

        The others know its back, and that it is of one of `kinds`, if any are given.
        """
        state = self.state
        source = self.where[card]
        state.piles[source].remove(card)
        if seen_by is None:
            if state.doubts:
                state.doubts = [doubt for doubt in state.doubts if doubt.hand != source]
        elif source.startswith(piles.HELD):
            self._leave_held(card, source, pile, seen_by, kinds)
        else:
            self._show(card, seen_by)
        if state.doubts and source == piles.TABLE != pile:
            tracking.taken_away(state, card, pile)
        self.where[card] = pile
        cards = state.piles.setdefault(pile, [])
        if bottom:
            cards.insert(0, card)
        else:
            cards.append(card)
        if source in piles.IN_PLAY or pile in piles.IN_PLAY:
            self.reindex(state.faces[card])
        if state.doubts and not piles.FOLLOWED.isdisjoint((source, pile)):
            tracking.settle(state, (source, pile))

    def _leave_held(
        self, card: int, source: Pile, pile: Pile, seen_by: int, kinds: Collection[str]
    ) -> None:
        state = self.state
        left = state.piles[source]
        tracking.seen_leaving(state, card, source, seen_by)
        if seen_by == EVERYONE:
            state.exposures += 1
        elif source in piles.HAND_OWNER:
            blind = EVERYONE & ~seen_by
            alike = [
                other
                for other in left
                if state.known[other] & blind
                and state.backs[other] == state.backs[card]
                and (not kinds or self.entry(other).kind in kinds)
            ]
            tracking.unseen_leaving(state, card, source, blind, alike, laid=pile == piles.TABLE)
        else:
            for other in left:
                state.known[other] &= seen_by
        state.known[card] = seen_by

    def learn(self, cards: Iterable[int], who: int) -> None:
        changed = []
        for card in cards:
            self._show(card, who)
            changed.append(self.where[card])
        if self.state.doubts:
            tracking.settle(self.state, changed)

    def _show(self, card: int, who: int) -> None:
        state = self.state
        if state.doubts and self.where[card] in piles.FOLLOWED:
            tracking.shown(state, card, self.where[card], who)
        state.known[card] |= who
        # Counted even where all knew it, or the count would tell who knew what.
        state.exposures += 1

    def shuffle(self, pile: Pile) -> None:
        cards = self.state.piles.get(pile, [])
        chance.shuffle(self.state, cards)
        for card in cards:
            self.state.known[card] = NOBODY

    # Ships

    def count(self, seat: Seat, place: Place) -> int:
        return len(self.moored[seat].get(place, ()))

    def fleet(self, seat: Seat) -> Ships:
        """All that a player owns, wherever they are."""
        return {place: len(ships) for place, ships in self.moored[seat].items()}

    def fleet_size(self, seat: Seat) -> int:
        return sum(map(len, self.moored[seat].values()))

    def in_warp(self, seat: Seat) -> int:
        """Loose there, or on a planet that is."""
        return self.count(seat, WARP) + sum([self.count(seat, at) for at in self.warp_worlds])

    def captured(self, seat: Seat) -> int:
        """How many of their ships another player holds: on a sheet, in a stack or otherwise."""
        own = [piles.aboard(power.alien) for power in self.state.powers if power.holder == seat]
        return sum(
            len(ships)
            for place, ships in self.moored[seat].items()
            if place.startswith(piles.CAPTIVITY) and place not in own
        )

    def cargo(self, ship: int) -> dict[Seat, int]:
        """The ships stacked directly under it, by owner."""
        place = piles.under(ship)
        return {seat: len(own[place]) for seat, own in enumerate(self.moored) if place in own}

    def stack_size(self, ship: int) -> int:
        place = piles.under(ship)
        return 1 + sum(self.stack_size(each) for own in self.moored for each in own.get(place, ()))

    def sort_of(self, ship: int) -> tuple[str, int]:
        """Ships of one sort need no telling apart."""
        return self.state.ships[ship].kind, self.stack_size(ship)

    def add_ship(self, owner: Seat, place: Place, kind: str = "") -> int:
        self.state.ships.append(Ship(owner, place, kind))
        self.colonies_changed = True
        self.index_board()
        return len(self.state.ships) - 1

    def scrap_ship(self, handle: int) -> None:
        """Whatever is stacked under it goes to the warp."""
        for ship in self.state.ships:
            if ship.place == piles.under(handle):
                ship.place = WARP
        scrapped = self.state.ships[handle]
        if scrapped.place in self.state.planets:
            self.vacate(scrapped.owner, scrapped.place)
        scrapped.place = SCRAPPED
        self.colonies_changed = True
        self.index_board()

    def shift(
        self, seat: Seat, source: Place, target: Place, count: int, first: Sequence[int] = ()
    ) -> list[int]:
        """Those in `first` go before all others, and ordinary ones before special ones."""
        moored, ships = self.moored[seat], self.state.ships
        there = moored.get(source, [])
        if not 0 <= count <= len(there):
            raise ValueError(f"cannot move {count} ships of seat {seat} from {source}")
        if not count or source == target:
            return []
        going, staying = there[:count], there[count:]
        if self.special_ships:
            there = sorted(there, key=lambda ship: (ship not in first, ship in self.special_ships))
            going, staying = sorted(there[:count]), sorted(there[count:])
        for ship in going:
            ships[ship].place = target
        if staying:
            moored[source] = staying
        else:
            del moored[source]
            self._count_colony(seat, source, -1)
        if target in moored:
            moored[target] = sorted(moored[target] + going)
        else:
            moored[target] = going[:]
            self._count_colony(seat, target, +1)
        if source.startswith(piles.STACKED) or target.startswith(piles.STACKED):
            self._index_special_ships()
        return going

    def vacate(self, seat: Seat, planet: Place) -> None:
        """Note a colony whose loss is yet to be offered, and whether it is a foreign one."""
        self.vacated.append((seat, planet, self.is_foreign(seat, planet)))

    def _count_colony(self, seat: Seat, place: Place, change: int) -> None:
        if place not in self.state.planets:
            return
        if change < 0:
            self.vacate(seat, place)
        if self.is_home(seat, place):
            self.homes[seat] += change
            self.colonies_changed |= self.homes[seat] <= self.homes_for_power
        if self.is_foreign(seat, place):
            self.abroad[seat] += change

    # Planets

    def system_of(self, planet: Place) -> Seat:
        return self.state.planets[planet].system

    def is_home(self, seat: Seat, planet: Place) -> bool:
        """A colony of theirs there would be a home colony."""
        record = self.state.planets[planet]
        return record.system == seat or (
            record.system == self.partners[seat] and not record.in_warp
        )

    def is_foreign(self, seat: Seat, planet: Place) -> bool:
        """On a planet in the warp, its owner's colony is both, and any other is neither."""
        record = self.state.planets[planet]
        if record.in_warp:
            return record.system == seat
        return record.system not in (seat, self.partners[seat])

    def colonies(self, seat: Seat) -> list[Place]:
        order = self.planet_order
        places = [place for place in self.moored[seat] if place in order]
        places.sort(key=order.__getitem__)
        return places

    def system(self, seat: Seat) -> list[Place]:
        return self._systems[seat][:]

    def occupants(self, planet: Place) -> list[Seat]:
        return [seat for seat, moored in enumerate(self.moored) if planet in moored]

    # Seats

    def clockwise_from(self, seat: Seat) -> list[Seat]:
        """Starting with that seat."""
        return list(_timing_order(self.order, seat, None))

    def timing_order(self) -> Sequence[Seat]:
        encounter = self.state.encounter
        return _timing_order(self.order, encounter.offense, encounter.defense)


@lru_cache(maxsize=1024)
def _timing_order(order: tuple[Seat, ...], offense: Seat, defense: Seat | None) -> tuple[Seat, ...]:
    """The offense, the defense, then the rest clockwise from the offense's left."""
    main = (offense,) if defense is None else (offense, defense)
    at = order.index(offense)
    return (*main, *(seat for seat in (*order[at:], *order[:at]) if seat not in main))
