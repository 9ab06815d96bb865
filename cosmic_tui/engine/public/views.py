"""All that a screen or a bot is told of a game. Cards appear by catalog id, never by handle."""

from msgspec import Struct, field

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Outcome, Phase, Place, Seat, Side


class CardView(Struct, frozen=True, omit_defaults=True):
    face: str | None  # None where this seat does not know it
    back: str = "cosmic"  # or "reward", "tech", "token", …
    face_up: bool = False  # everyone knows it
    ships: int = 0  # standing on it


class PileView(Struct, frozen=True):
    """What a power holds, on its sheet or beside a planet: a hoard, a claw, citadels, traps."""

    source: str  # the alien
    cards: list[CardView]
    name: str = "pile"  # the alien's message that labels it


class MarkView(Struct, frozen=True):
    """Something lasting that a card left: hostages, a grudge, an alliance, the Lunar Cannon."""

    source: str
    label: Message
    seat: Seat | None
    planet: Place | None


class PowerView(Struct, frozen=True):
    alien: str | None  # None where it is face down and another's
    working: bool
    zapped: bool
    hidden: bool
    counters: dict[str, int] = field(default_factory=dict)
    piles: list[PileView] = field(default_factory=list)  # those that are not empty
    ships: dict[Seat, int] = field(default_factory=dict)  # standing on the sheet


class NamedShipView(Struct, frozen=True):
    """One of the ships counted at that place is this card's, or is a stack."""

    source: str  # "" for an ordinary ship
    seat: Seat
    place: Place
    cargo: dict[Seat, int] = field(default_factory=dict)  # stacked under it


class PlayerView(Struct, frozen=True):
    seat: Seat
    colour: str
    powers: list[PowerView]
    score: int
    home_colonies: int
    hand: list[CardView]  # sorted, known faces first; another's are known only once shown
    front: list[CardView]  # on the table before them: techs, cards set aside or being looked at
    warp: int
    removed: int
    elsewhere: int  # ships on cards or sheets, or lifted to be placed
    needs: int  # how many more points would win
    perhaps: list[CardView] = []  # known to be in the hand until a card left it unseen
    partner: Seat | None = None

    @property
    def goal(self) -> int:
        """A card may set it apart from the game's."""
        return self.score + self.needs


class PlanetView(Struct, frozen=True):
    id: Place
    system: Seat  # where it is now; its id tells where it began
    ships: list[int]  # by seat
    piles: list[PileView]
    winners: list[Seat]  # who would win the game by gaining a colony here
    in_warp: bool = False

    def is_home_of(self, player: PlayerView) -> bool:
        return self.system == player.seat or (self.system == player.partner and not self.in_warp)

    def scores_for(self, player: PlayerView) -> bool:
        """A colony of theirs here is a foreign one."""
        return self.is_home_of(player) == self.in_warp


class Addend(Struct):
    """One part of a total: the product of its factors. 12 x 3 + 4 is two of these."""

    factors: list[int]
    label: Message
    tag: str = "bonus"  # "card", "ships" or "bonus"
    seat: Seat | None = None  # whose ships


class PlayedView(Struct, frozen=True):
    seat: Seat
    main: bool  # the side's encounter card, and not a kicker or an ally's card
    card: CardView
    revealed: bool
    claimed: str | None  # what its player says that it is
    kind: str | None  # what it counts as, once revealed
    value: int | None


class SideView(Struct, frozen=True):
    leader: Seat | None
    ships: dict[Seat, int]  # of the leader and each ally
    invited: list[Seat]  # in the alliance phase, without allies who have been sent home
    cards: list[PlayedView]
    addends: list[Addend]  # before the reveal: the ships and bonuses so far
    total: int | None  # once two attacks are revealed


class EncounterView(Struct, frozen=True):
    number: int  # in the whole game, from 1
    of_turn: int  # 1 or 2 as a rule; 0 for an extra one that a card gave
    destiny: str | None
    planet: Place | None
    offense: SideView
    defense: SideView
    declined: list[Seat]
    standing: Outcome | None  # how it would end now; None before the reveal
    outcome: Outcome | None
    colonising: Side = "offense"  # whose allies land if it wins; the other side's earn rewards
    lacks_card: bool = False  # the viewer is the offense, and has no encounter card to lay

    def side(self, side: Side) -> SideView:
        return self.offense if side == "offense" else self.defense


class DeckView(Struct, frozen=True):
    size: int
    discards: list[str]  # the top card last


class Ambition(Struct, frozen=True):
    """A way to win other than colonies, told so that bots can pursue it or stand in its way."""

    seat: Seat
    progress: float  # 0 at the start; 1 wins
    per_ship: dict[Seat, float] = field(default_factory=dict)  # for each that this seat loses
    per_outcome: dict[Outcome, float] = field(default_factory=dict)
    by_a_colony: bool = False  # one foreign colony is all that it takes


class View(Struct, frozen=True):
    seat: Seat | None  # None is the public view
    settings: Settings
    phase: Phase
    turn: Seat
    order: list[Seat]  # round the table
    clockwise: bool
    goal: int
    players: list[PlayerView]
    planets: list[PlanetView]
    encounter: EncounterView | None
    hazards: list[str]  # in play
    marks: list[MarkView]
    named_ships: list[NamedShipView]
    in_play: list[str]  # cards announced and not yet settled, the latest last
    decks: dict[str, DeckView]  # by back: "cosmic", "destiny", "hazard", "tech", "reward"
    removed_cards: list[str]
    winners: list[Seat] | None  # None until the game is over; empty where everyone lost
    ending: Message | None
    ambitions: list[Ambition] = field(default_factory=list)


class Preview(Struct, frozen=True):
    """What an encounter card would come to, with the player's own mandatory effects."""

    addends: list[Addend]
    total: int
