"""Situations in which players own techs."""

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, eyes
from tests.kit import Scene, defense, offense


class Lab(Scene):
    """It starts at Regroup, under Technology, and nobody owns a tech until given one."""

    def __init__(self, variants=(), **written):
        players = {"red": offense(), "blue": defense()}
        super().__init__(variants=["technology", *variants], start="regroup", **players | written)
        for seat in self.game.seats:
            self.clear(piles.front(seat))
        self.clear(piles.discards("tech"))

    def completed(self, colour, tech):
        self.add(piles.front(self.seat(colour)), tech, back="tech", seen_by=EVERYONE)
        return self

    def researching(self, colour, tech, ships=0):
        """The ships come evenly from the player's colonies, but for the first."""
        seat = self.seat(colour)
        [card] = self.add(piles.front(seat), tech, back="tech", seen_by=eyes(seat))
        for _ in range(ships):
            colonies = self.game.colonies(seat)
            source = max(colonies[1:] or colonies, key=lambda at: self.game.count(seat, at))
            self.game.shift(seat, source, piles.on_card(card), 1)
        return self

    def ordered(self, colour, order):
        marks = self.game.state.marks
        [mark] = [m for m in marks if (m.source, m.seat) == ("technology", self.seat(colour))]
        mark.data = order
        return self

    def front(self, colour):
        """Each card as its owner sees it: its face, whether it is up, and the ships on it."""
        cards = self.view(colour).players[self.seat(colour)].front
        return [(card.face, card.face_up, card.ships) for card in cards]

    @property
    def scrapped(self):
        return self.pile(piles.discards("tech"))
