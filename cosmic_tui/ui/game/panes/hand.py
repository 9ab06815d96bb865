"""The reader's hand; on a shared keyboard's public screen, the way to each hand."""

from collections import Counter

from rich.text import Text
from textual.geometry import Region, Size

from cosmic_tui.engine.public.views import CardView, PlayerView
from cosmic_tui.table.protocol import Curtain
from cosmic_tui.ui.canvas import BOLD, DOT, Canvas, Spot, join
from cosmic_tui.ui.game import telling
from cosmic_tui.ui.game.card_art import CardState, card_width, copies, draw_card, figure, short_name
from cosmic_tui.ui.game.panes.pane import Pane, Picture
from cosmic_tui.ui.game.scene import Highlights, Scene

CARD_ROWS = 4
STOP_SIGNS = {"always": "!", "never": "✗"}


def _stacks(player: PlayerView) -> Counter[str]:
    return Counter(card.face for card in player.hand if card.face)


def _state(spot: Spot, highlights: Highlights) -> CardState:
    if spot in highlights.cursor:
        return "cursor"
    if highlights.picked.get(spot):
        return "picked"
    return "grey" if highlights.lit and spot not in highlights.lit else "plain"


def _note(scene: Scene, highlights: Highlights, face: str, held: int) -> str:
    picked = highlights.picked.get(Spot("hand", face), 0)
    note = copies(held) if held > 1 else ""
    if picked:
        note = f"✓{picked}/{held}" if held > 1 else "✓"
    return note + STOP_SIGNS.get(scene.frame.stops.get(face, ""), "")


def _as_list(scene: Scene, highlights: Highlights, player: PlayerView, width: int) -> Canvas:
    chips: list[tuple[Spot | None, Text]] = []
    for face, held in _stacks(player).items():
        spot = Spot("hand", face)
        name, ink = short_name(scene, CardView(face)), scene.card_ink(face)
        note = _note(scene, highlights, face, held)
        match _state(spot, highlights):
            case "cursor":
                chip = scene.under_cursor(Text(f"▸{name}◂{note}"))
            case "grey":
                chip = scene.inked(f" {name}{note} ", "muted")
            case _:
                chip = Text.assemble(("[", ink), (name.plain, ink + BOLD), ("]", ink), note)
        chips.append((spot, chip))
    canvas = Canvas(width)
    canvas.flow(1, 0, chips, gap=int(sum(chip.cell_len + 1 for _, chip in chips) <= width))
    return canvas


def _as_cards(
    scene: Scene, highlights: Highlights, player: PlayerView, size: Size
) -> Canvas | None:
    stacks = _stacks(player)
    usual = {face: card_width(scene, CardView(face), size.height) for face in stacks}
    sizes = [
        [width + 2 * (size.height > 5) for width in usual.values()],
        list(usual.values()),
        [len(figure(scene, face)) + 3 if figure(scene, face) else usual[face] for face in stacks],
    ]
    widths = next((widths for widths in sizes if sum(widths) <= size.width), None)
    if size.height < CARD_ROWS or widths is None:
        return None
    canvas = Canvas(size.width)
    x = gap = int(sum(widths) + len(widths) <= size.width)
    for (face, held), width in zip(stacks.items(), widths, strict=True):
        spot = Spot("hand", face)
        at = canvas.spots[spot] = Region(x, 0, width, min(size.height, 7))
        note = _note(scene, highlights, face, held)
        draw_card(canvas, scene, at, CardView(face), _state(spot, highlights), note)
        x += width + gap
    return canvas


def _without_a_seat(scene: Scene, highlights: Highlights, width: int, height: int) -> Canvas:
    canvas = Canvas(width)
    players, prompt = scene.view.players, scene.frame.prompt
    if isinstance(prompt, Curtain):
        for row in range(height):
            canvas.put(0, row, ("░▒" * width)[:width], scene.ink(prompt.seat))
        words = scene.text("curtain-over", who=prompt.seat)
        canvas.centre(0, (height - 1) // 2, width, Text.assemble("  ", words, "  "))
    elif scene.shared and scene.view.winners is None:
        seats = [
            (Spot("key", str(seat + 1)), Text(f"[{seat + 1}] ") + scene.who(seat))
            for seat in scene.frame.mine
        ]
        canvas.flow(1, 0, [(None, scene.text("peek", "muted")), *seats], gap=2)
    elif any(_stacks(player) for player in players):
        for player in players:
            y = canvas.height
            canvas.put(1, y, scene.letter(player.seat), scene.ink(player.seat) + BOLD)
            chips: list[tuple[Spot | None, Text]] = []
            for card, held in Counter(CardView(c.face, c.back) for c in player.hand).items():
                spot = Spot("hand", card.face) if card.face else None
                chip = telling.cards_in_brief(scene, [card] * held)
                chips.append(
                    (spot, scene.under_cursor(chip) if spot in highlights.cursor else chip)
                )
            canvas.flow(3, y, chips, gap=2)
    else:
        canvas.put(1, 0, scene.text("watching", "muted"))
    return canvas


class Hand(Pane):
    KINDS = ("hand",)
    FRAME = Size(2, 2)

    @classmethod
    def rows(cls, scene: Scene, outer_width: int) -> int:
        """As a list."""
        width, seat = outer_width - cls.FRAME.width, scene.view.seat
        if seat is None:
            return _without_a_seat(scene, Highlights(), width, 1).height
        return _as_list(scene, Highlights(), scene.view.players[seat], width).height

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        view = scene.view
        title = scene.text("hand")
        deck = view.decks.get("cosmic")
        counts = (
            scene.text("deck", "muted", n=deck.size, used=len(deck.discards)) if deck else Text()
        )
        if view.seat is None:
            return Picture(_without_a_seat(scene, highlights, width, height), title, counts)
        player = view.players[view.seat]
        canvas = _as_cards(scene, highlights, player, Size(width, height))
        canvas = canvas or _as_list(scene, highlights, player, width)
        if not player.hand:
            canvas.put(1, 0, scene.text("no-cards", "muted"))
        owner = [scene.who(view.seat), scene.text("cards", "muted", n=len(player.hand))]
        return Picture(canvas, join(DOT, [title, *owner]), counts)
