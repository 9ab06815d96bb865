"""Answering a situation's questions as its file says."""

from typing import cast

from cosmic_tui.catalog.names import name_key, name_keys
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import PASS, Decision, Option
from cosmic_tui.engine.public.terms import SIDES, WARP, Phase, Seat
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.pauses import Picks
from cosmic_tui.engine.timing.windows import Answering
from cosmic_tui.judge.format import NOT_YET, Participant, Situation
from cosmic_tui.judge.staging import target_planet

POWER = "power"
_USES = ("log.uses-power", "log.uses-on")


class Director:
    """`unused` is what each colour has still to do, in order."""

    def __init__(self, game: Game, situation: Situation) -> None:
        self.game = game
        self.situation = situation
        self.colours = list(situation.players)
        self.unused = {colour: list(each.does) for colour, each in situation.players.items()}
        self._events_read = 0
        self._chose: Seat | None = None
        self._aims: dict[tuple[Seat, str | None], str] = {}  # of cards that ask once played
        self.unasked: set[str] = set()  # the colours whose power has been used by itself

    def play(self) -> None:
        """To the end of the encounter."""
        self.game.halt_at = Phase.WRAP_UP
        self.game.go_on()
        while self.game.decisions:
            decision = self.game.decisions[0]
            self.game.answer(decision.answer(*self.picks(decision)))
        self._note_mandatory_uses()

    def _note_mandatory_uses(self) -> None:
        """A `power` that happened unasked is done, and must not hold up what follows it."""
        for event in self.game.events[self._events_read :]:
            key, values = event.message.key, event.message.values
            if key in _USES and self.game.rules.cards[str(values["card"])].kind == "alien":
                seat = cast(Seat, values["who"])
                does = self.unused[self.colours[seat]]
                if seat == self._chose:
                    self._chose = None
                    continue
                self.unasked.add(self.colours[seat])
                if does[:1] == [POWER]:
                    does.pop(0)
        self._events_read, self._chose = len(self.game.events), None

    def picks(self, decision: Decision) -> Picks:
        self._note_mandatory_uses()
        player = self.situation.players[self.colours[decision.seat]]
        laid_early = [player.card or ""]
        if decision.window in ("Launched", "AlliancesFormed") and decision.allows(laid_early):
            return laid_early
        if decision.window:
            return self.left_open(decision)
        aim = self._aims.get((decision.seat, decision.source))
        if aim and (aimed := self._spelled(decision, aim)) is not None:
            del self._aims[decision.seat, decision.source]
            return aimed
        scripted = self._by_role(decision, player)
        if scripted is None:
            return self.left_open(decision)
        return scripted if decision.allows(scripted) else decision.default

    def left_open(self, decision: Decision) -> Picks:
        """A question that no key but `does` answers."""
        does = self.unused[self.colours[decision.seat]]
        if does[:1] == [NOT_YET]:
            does.pop(0)
        elif decision.window:
            return self._in_window(decision, does)
        elif does and (spelled := self._spelled(decision, does[0])) is not None:
            does.pop(0)
            return spelled
        return decision.default

    def _in_window(self, decision: Decision, does: list[str]) -> Picks:
        """An entry is `WHAT[:AIM][@SHEET]`. The aim may also be the next entry."""
        if not does:
            return decision.default
        wanted, _, sheet = does[0].partition("@")
        name, _, aim = wanted.partition(":")
        offered = [option for option in decision.options if option.id != PASS]
        if sheet:
            offered = [option for option in offered if option.id.endswith(f"@{sheet}")]
        offered.sort(key=lambda option: "@" in option.id)
        fitting = [option for option in offered if self._is_called(option, name)]
        if not fitting:
            # A word alone, such as "add", stands for the use that offers it.
            fitting, aim = [option for option in offered if not aim], name
            asks_later = False
        else:
            asks_later = not any(map(_aim, fitting))
        if aim and asks_later:
            self._aims[decision.seat, fitting[0].card] = aim
        elif aim:
            fitting = self._aimed_at(aim, fitting)
        elif len(does) > 1 and (by_next := self._aimed_at(does[1], fitting)):
            fitting = by_next
            does.pop(0)
        else:
            fitting = self._natural(decision, name, fitting)
        if not fitting:
            return decision.default
        does.pop(0)
        self._chose = decision.seat
        return [fitting[0].id]

    def _side_of(self, colour: str) -> str | None:
        player = self.situation.players.get(colour)
        return player.role.removesuffix("-ally") if player and player.role else None

    def _aimed_at(self, aim: str, options: list[Option]) -> list[Option]:
        """Where the aims are sides, a colour stands for its side."""
        return [each for each in options if _aim(each) in (name_key(aim), self._side_of(aim))]

    def _is_called(self, option: Option, name: str) -> bool:
        catalog = self.game.rules.catalog
        called = option.id.partition("@")[0].partition(":")[0]
        card, _, label = called.partition("/")
        names = {name_key(called), name_key(label), *name_keys(catalog, catalog[card])} - {""}
        if catalog[card].kind == "alien":
            names.add(POWER)
        return name_key(name) in names

    def _natural(self, decision: Decision, name: str, options: list[Option]) -> list[Option]:
        """Unless it is aimed, help goes to one's own side and an answer to another player."""
        if decision.window == "Announced" and decision.prompt.values["who"] == decision.seat:
            return [option for option in options if "/" in option.id and "/" in name]
        sides = [
            *Context(self.game, decision.seat).sides,
            self._side_of(self.colours[decision.seat]),
        ]
        own = [option for option in options if _aim(option) == sides[0]]
        return own or sorted(options, key=lambda option: option.seat == decision.seat)

    def _spelled(self, decision: Decision, entry: str) -> Picks | None:
        """The options that an entry names, with commas between; "none" is no option at all."""
        catalog = self.game.rules.catalog
        ids: dict[str, str] = {}
        for option in reversed(decision.options):
            if option.card is not None and option.id == option.card:
                ids |= dict.fromkeys(name_keys(catalog, catalog[option.card]), option.id)
            ids[name_key(option.id)] = option.id
        words = [] if entry == "none" else entry.split(",")
        picks = [ids.get(name_key(word)) or self._side_of(word) or "" for word in words]
        return picks if decision.kind != "deal" and decision.allows(picks) else None

    def _comes_uninvited(self, colour: str) -> bool:
        """An ally who is to use a power of joining a side needs to be left out for it."""
        alien = self.situation.players[colour].alien
        return self.unused[colour][:1] in ([POWER], [alien]) and any(
            (each.card, each.origin, each.event) == (alien, "power", Answering) and each.aims
            for each in self.game.rules.abilities
        )

    def _is_invited(self, colour: str, side: object) -> bool:
        player = self.situation.players[colour]
        joins = player.role == f"{side}-ally" and not self._comes_uninvited(colour)
        return joins or side in player.declines

    def _by_role(self, decision: Decision, player: Participant) -> Picks | None:
        match decision.prompt.key:
            case "ask.planet":
                return [target_planet(self.situation)]
            case "ask.wild":
                return [self.situation.colour_of("defense")]
            case "ask.invite":
                side = decision.prompt.values["side"]
                return [each.id for each in decision.options if self._is_invited(each.id, side)]
            case "ask.ally" if player.role in ("offense-ally", "defense-ally"):
                return [player.role.removesuffix("-ally")]
            case "ask.ally" if player.declines:
                return ["stay-out"]
            case "ask.launch" | "ask.commit" if decision.source is None:
                return _ships(self.game, decision, player.ships)
            case "ask.card" if player.card:
                return [player.card]
            case "ask.deal":
                return _colony_swap(decision) if self.situation.deal else []
        return None


def _aim(option: Option) -> str:
    aim = option.id.partition("@")[0].partition(":")[2]
    return aim if aim in SIDES else name_key(aim)


def _ships(game: Game, decision: Decision, count: int) -> Picks:
    """From the warp where that is allowed, then from the largest colonies."""
    limits = {option.id: option.limit for option in decision.options}
    left = {place: game.count(decision.seat, place) for place in limits}
    picks: Picks = []
    while len(picks) < max(decision.least, min(count, decision.most)):
        place = max(limits, key=lambda each: (each == WARP, left[each]))
        picks.append(place)
        left[place] -= 1
        if picks.count(place) == limits[place]:
            del limits[place]
    return picks


def _colony_swap(decision: Decision) -> Picks:
    """Each party gives the next a colony, on the last of its planets that can take one."""
    parties = decision.parties
    colonies = {
        (option.term.giver, option.term.taker): option.id
        for option in decision.options
        if option.term and option.term.kind == "colony"
    }
    ring = zip(parties, (*parties[1:], parties[0]), strict=True)
    return [colonies[pair] for pair in ring if pair in colonies]
