"""Building one seat's view. A face gets into it only through `State.known`."""

from typing import Any

from msgspec.structs import replace

from cosmic_tui.engine import combat
from cosmic_tui.engine.actions.plays import encounter_cards
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, SPECTATOR, Mark, Played, Power, eyes
from cosmic_tui.engine.public.terms import (
    REMOVED,
    SIDES,
    TRANSIT,
    WARP,
    Phase,
    Place,
    Seat,
    Side,
)
from cosmic_tui.engine.public.views import (
    Addend,
    CardView,
    DeckView,
    EncounterView,
    MarkView,
    NamedShipView,
    PileView,
    PlanetView,
    PlayedView,
    PlayerView,
    PowerView,
    SideView,
    View,
)
from cosmic_tui.engine.timing.context import by_the_rules, is_working, query
from cosmic_tui.engine.timing.queries import Ambitions, Colonising, Victory
from cosmic_tui.engine.timing.victory import victory, winners_by_landing
from cosmic_tui.engine.world import World

_KIND_ORDER = (
    "attack", "negotiate", "morph", "retreat", "intimidate", "kicker", "reinforcement", "rift",
    "artifact",
)  # fmt: skip
_BEFORE_CARDS = (Phase.REGROUP, Phase.DESTINY, Phase.LAUNCH, Phase.ALLIANCE)


def view(world: World, seat: Seat | None, open_hands: bool = False) -> View:
    return _Viewer(world, seat, open_hands).view()


class _Viewer:
    def __init__(self, world: World, seat: Seat | None, open_hands: bool) -> None:
        self.world = world
        self.state = world.state
        self.seat = seat
        self.open_hands = open_hands
        self.eyes = SPECTATOR if seat is None else eyes(seat)
        self.c = by_the_rules(world)
        self.fleets = [world.fleet(each) for each in world.seats]

    def view(self) -> View:
        world, state = self.world, self.state
        standing = victory(world)
        laid = {played.card for played in state.encounter.played}
        settings = state.settings
        if any(power.hidden for power in state.powers) or state.phase is Phase.SETUP:
            settings = replace(settings, aliens=())
        return View(
            seat=self.seat,
            settings=settings,
            phase=state.phase,
            turn=state.turn.seat,
            order=list(state.order),
            clockwise=state.clockwise,
            goal=settings.planets,
            players=[self.player(seat, standing) for seat in world.seats],
            planets=self.planets(),
            encounter=None if state.phase is Phase.SETUP else self.encounter(),
            hazards=world.ids(world.pile(piles.HAZARDS)),
            marks=[
                MarkView(mark.source, mark.label, self.bearer(mark), mark.planet)
                for mark in state.marks
                if mark.label and (mark.known & self.eyes or self.open_hands)
            ],
            named_ships=[self.named_ship(handle) for handle in world.special_ships],
            in_play=self.face_up([card for card in world.pile(piles.TABLE) if card not in laid]),
            decks=self.decks(),
            removed_cards=self.face_up(world.pile(piles.OUT)),
            winners=state.ending.winners if state.ending else None,
            ending=state.ending.reason if state.ending else None,
            ambitions=query(world, Ambitions()).of,
        )

    def named_ship(self, handle: int) -> NamedShipView:
        ship = self.state.ships[handle]
        return NamedShipView(ship.kind, ship.owner, ship.place, self.world.cargo(handle))

    def decks(self) -> dict[str, DeckView]:
        stacks = self.state.piles
        sizes = {
            name.partition(":")[2]: len(stacks[name]) for name in stacks if piles.is_deck(name)
        }
        return {
            back: DeckView(size, self.world.ids(stacks.get(piles.discards(back), ())))
            for back, size in sizes.items()
        }

    def bearer(self, mark: Mark[Any]) -> Seat | None:
        on_sheet = self.world.rules.marks[mark.source, mark.name].on_sheet
        sheet = self.world.power_of.get(mark.source) if on_sheet else None
        return mark.target if sheet is None else sheet.holder

    def face_up(self, cards: list[int]) -> list[str]:
        return self.world.ids(card for card in cards if self.state.known[card] == EVERYONE)

    def card(self, card: int, ships: int = 0) -> CardView:
        known = self.state.known[card]
        face = self.state.faces[card] if known & self.eyes or self.open_hands else None
        return CardView(face, self.state.backs[card], known == EVERYONE, ships)

    def sorted_cards(self, pile: piles.Pile) -> list[CardView]:
        return sorted(map(self.card, self.state.piles.get(pile, ())), key=self.rank)

    def rank(self, card: CardView) -> tuple[int, int, str, str, bool]:
        if card.face is None:
            return len(_KIND_ORDER) + 1, 0, "", card.back, False
        entry = self.world.rules.cards[card.face]
        kind = _KIND_ORDER.index(entry.kind) if entry.kind in _KIND_ORDER else len(_KIND_ORDER)
        return kind, entry.value, card.face, card.back, card.face_up

    def player(self, seat: Seat, standing: Victory) -> PlayerView:
        player = self.state.players[seat]
        ships = self.fleets[seat]
        return PlayerView(
            seat=seat,
            colour=player.colour,
            powers=[self.power(power) for power in self.state.powers if power.holder == seat],
            score=standing.scores[seat],
            needs=standing.needs(seat),
            partner=self.world.partners[seat],
            home_colonies=self.world.homes[seat],
            hand=self.sorted_cards(piles.hand(seat)),
            front=[
                self.card(card, ships.get(piles.on_card(card), 0))
                for card in self.state.piles.get(piles.front(seat), ())
            ],
            warp=ships.get(WARP, 0),
            removed=ships.get(REMOVED, 0),
            elsewhere=sum(n for at, n in ships.items() if at == TRANSIT or ":" in at),
            perhaps=self.perhaps(piles.hand(seat)) if self.state.doubts else [],
        )

    def perhaps(self, hand: piles.Pile) -> list[CardView]:
        own = (each for each in self.state.doubts if each.hand == hand and each.who & self.eyes)
        cards = (CardView(face, back) for doubt in own for face, back in doubt.cards)
        return [] if self.open_hands else sorted(cards, key=self.rank)

    def power(self, power: Power) -> PowerView:
        unseen = power.hidden and power.holder != self.seat and not self.open_hands
        if unseen:
            return PowerView(None, False, False, True)
        aboard = piles.aboard(power.alien)
        return PowerView(
            alien=power.alien,
            working=is_working(self.world, power),
            zapped=power.alien in self.state.encounter.zapped,
            hidden=power.hidden,
            counters=dict(power.counters),
            piles=[
                PileView(power.alien, self.sorted_cards(pile), pile.rpartition(":")[2])
                for pile in self.world.rules.sheet_piles[power.alien]
                if self.state.piles.get(pile)
            ],
            ships={seat: own[aboard] for seat, own in enumerate(self.fleets) if aboard in own},
        )

    def planets(self) -> list[PlanetView]:
        beside: dict[Place, list[PileView]] = {}
        for name, cards in self.state.piles.items():
            if cards and (site := piles.lies_beside(name)):
                planet, alien = site
                beside.setdefault(planet, []).append(PileView(alien, self.sorted_cards(name)))
        winners = winners_by_landing(self.world)
        return [
            PlanetView(
                at,
                planet.system,
                [own.get(at, 0) for own in self.fleets],
                beside.get(at, []),
                winners[at],
                planet.in_warp,
            )
            for at, planet in self.state.planets.items()
        ]

    def encounter(self) -> EncounterView:
        encounter = self.state.encounter
        addends = encounter.working or combat.addends(self.c)
        totals, standing = encounter.totals, encounter.outcome
        if standing is None and combat.both_revealed(self.c):
            verdict = combat.verdict(self.c)
            totals, standing = verdict.totals, verdict.outcome
        offense, defense = (
            self.side(side, addends[side], totals[side] if totals else None) for side in SIDES
        )
        return EncounterView(
            number=self.state.encounters,
            of_turn=encounter.of_turn,
            destiny=encounter.destiny,
            planet=encounter.planet,
            offense=offense,
            defense=defense,
            declined=list(encounter.declined),
            standing=standing,
            outcome=encounter.outcome,
            colonising=query(self.world, Colonising()).side,
            lacks_card=self.seat == encounter.offense
            and self.state.phase in _BEFORE_CARDS
            and not encounter_cards(self.c, encounter.offense)
            and not combat.has_enough_cards(self.c, encounter.offense),
        )

    def side(self, side: Side, addends: list[Addend], total: int | None) -> SideView:
        c, encounter = self.c, self.state.encounter
        return SideView(
            leader=c.leader(side),
            ships={seat: c.ships_in(seat, side) for seat in c.members(side)},
            invited=[seat for seat in encounter.invited[side] if not self.sent_home(seat)],
            cards=[self.played(played) for played in encounter.played if played.side == side],
            addends=addends,
            total=total,
        )

    def sent_home(self, seat: Seat) -> bool:
        """While alliances form, such an ally would be taken for one who is yet to answer."""
        accepted = self.state.encounter.accepted
        return self.state.phase is Phase.ALLIANCE and any(
            seat in accepted[side] and seat not in self.c.members(side) for side in SIDES
        )

    def played(self, played: Played) -> PlayedView:
        face = combat.faces(self.c)[played.side] if played.main and played.face else played.face
        if self.world.where[played.card] == piles.TABLE:
            card = self.card(played.card)
        else:
            # It has moved on, and must not be followed to where it is now.
            card = CardView(played.shown, self.state.backs[played.card], played.shown is not None)
        return PlayedView(
            seat=played.seat,
            main=played.main,
            card=card,
            revealed=face is not None,
            claimed=played.claimed,
            kind=face.kind if face else None,
            value=face.value if face else None,
        )
