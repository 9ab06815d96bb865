"""One bot at one moment of the talk: what it wants from the others, and what it believes."""

from functools import cached_property
from typing import Protocol
from zlib import crc32

from cosmic_tui.bots.dice import Dice, mix
from cosmic_tui.bots.model.alliances import feeds
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.lineup import present_lineup, would_win
from cosmic_tui.bots.protocol import Bot, Reply, Sight
from cosmic_tui.bots.talking.memory import Memory
from cosmic_tui.bots.temperament import Temperament
from cosmic_tui.catalog.schema import Card
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Seat, Side
from cosmic_tui.talk.cast import Character
from cosmic_tui.talk.ledger import Ledger
from cosmic_tui.talk.remarks import Remark

CREDIBLE = 0.5  # trust, below which a player's word counts for nothing
GRUDGE = -0.35  # regard, below which it does a player no favours
# What talk adds to the appeal of a side, where 1 is about a colony.
ASKED = 0.25
FAVOUR = 0.3
STRONG_CARD = 0.4
FRIENDSHIP = 0.4
FEAR = 0.3
COMMON_CAUSE = 0.5


class Player(Bot, Protocol):
    """A level of play, with the few opinions that talk asks of it."""

    temperament: Temperament
    seed: int
    weighs_words: bool  # it says what `gain` finds worth saying, and not what it feels like

    def board(self, sight: Sight) -> Board: ...

    def bargain(
        self, decision: Decision, sight: Sight, offer: list[str] | None, round: int, goodwill: float
    ) -> Reply:
        """As `haggle`, but letting the others come out that much of a colony further ahead."""

    def welcome(self, sight: Sight, side: Side, among: list[Seat]) -> list[Seat]:
        """Whom it would invite."""

    def keenness(self, sight: Sight, side: Side) -> float:
        """To join that side, against 0 for staying out."""

    def gain(self, sight: Sight, remark: Remark) -> float:
        """In colonies: from a proposal of its own or to it, were that agreed to and kept."""

    def high_wins(self, sight: Sight) -> bool:
        """In this encounter."""


class Mind:
    def __init__(
        self, player: Player, character: Character, seat: Seat, sight: Sight, ledger: Ledger
    ) -> None:
        self.player, self.character, self.seat = player, character, seat
        self.sight, self.ledger, self.meeting = sight, ledger, ledger.meeting
        self.memory = Memory(ledger, seat, character.spite)

    @cached_property
    def board(self) -> Board:
        return self.player.board(self.sight)

    @property
    def hand(self) -> list[Card]:
        return self.board.known(self.seat)

    def roll(self, what: str) -> float:
        """The same all through an encounter, so that asking again or undoing changes nothing."""
        return Dice(mix(self.player.seed, self.meeting.number), crc32(what.encode())).fraction()

    def feels_like(self, what: str, often: float = 1.0) -> bool:
        return self.roll(what) < often * self.character.chatter

    def would_lie(self, about: str, to: Seat | None) -> bool:
        """It is twice as ready to cheat a player who has wronged it."""
        if self.player.weighs_words and not self.end_is_near:
            return False  # its word will be worth more later
        wronged = to is not None and self.resents(to)
        return self.roll(f"lie {about}") < self.character.lies * (1 + wronged)

    @property
    def end_is_near(self) -> bool:
        """A main player needs one colony."""
        return any(self.board.needs(host) <= 1 for host in self.meeting.hosts)

    def gain(self, remark: Remark) -> float:
        return self.player.gain(self.sight, remark)

    def believes(self, other: Seat) -> bool:
        return self.memory.trust(other) >= CREDIBLE

    def resents(self, other: Seat) -> bool:
        return self.memory.regard(other) < GRUDGE and other != self.board.partner

    def has_denounced(self, other: Seat) -> bool:
        """In this encounter it has called on the table to stop that player."""
        call = self.seat, "stop-leader", other
        return any((each.by, each.act, each.about) == call for each in self.ledger.lately)

    def is_ahead(self, other: Seat) -> bool:
        """A colony for that player would feed a leader, or bring them to the brink."""
        return feeds(self.board, other)

    def would_lose_game(self, side: Side) -> bool:
        """Were that side to win with this seat on it, only others would win the game."""
        board, lineup = self.board, present_lineup(self.board)
        if board.lands(side) and board.wins_at(self.seat, lineup.planet):
            return False
        winners = [*board.crowned_by(side), *(would_win(board, lineup) if side == OFFENSE else ())]
        return bool(winners) and self.seat not in winners

    def game_at_stake(self) -> bool:
        """For this seat as an ally. No talk moves it then, nor from its partner's side."""
        return bool(self.board.partners_side(self.seat)) or any(
            self.would_lose_game(side) or self.would_crown(self.seat, side) for side in SIDES
        )

    def must_defend(self) -> bool:
        return self.would_lose_game(OFFENSE) and not self.would_lose_game(DEFENSE)

    def would_crown(self, guest: Seat, side: Side) -> bool:
        """As its ally, that player would win the game."""
        return self.board.lands(side) and self.board.wins_at(guest, self.board.encounter.planet)

    def keenness(self, host: Seat) -> float:
        """To join that player, by the board alone."""
        return self.player.keenness(self.sight, self.meeting.side_of(host))

    def sway(self, host: Seat) -> float:
        """What talk and memory add to that."""
        opponent = self.meeting.opponent(host)
        sway = FRIENDSHIP * self.memory.regard(host)
        for remark in self.ledger.lately:
            if remark.by == self.seat or remark.to not in (None, self.seat):
                continue
            if remark.act == "stop-leader" and self.seat != remark.about:
                sway += COMMON_CAUSE * ((remark.about == opponent) - (remark.about == host))
            elif remark.by == opponent and remark.act == "threat":
                sway += FEAR * self.player.temperament.daring
            elif remark.act in ("strong", "join-me", "favour") and self.believes(remark.by):
                sway += self._pull(remark, host)
        return sway

    def _pull(self, remark: Remark, host: Seat) -> float:
        trust = self.memory.trust(remark.by)
        if remark.act == "strong":
            return STRONG_CARD * trust * (1 if remark.by == host else -1)
        return trust * (FAVOUR if remark.act == "favour" else ASKED) * (remark.by == host)

    def appeal(self, host: Seat) -> float:
        return self.keenness(host) + (0.0 if self.game_at_stake() else self.sway(host))
