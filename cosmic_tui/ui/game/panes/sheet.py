"""A player's sheet, beside their system: who they are, how they stand and what their alien does."""

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.views import PlayerView
from cosmic_tui.ui.canvas import DOT, Canvas, Spot, at_most, join, wrapped
from cosmic_tui.ui.game import card_text, speech, telling
from cosmic_tui.ui.game.panes.board_parts import name_tag, score, tag_width
from cosmic_tui.ui.game.scene import Highlights, Scene

INDENT = 3


def draw_sheet(
    canvas: Canvas,
    scene: Scene,
    highlights: Highlights,
    player: PlayerView,
    at: Region,
    said: Message | None,
) -> None:
    """In three rows the score moves up beside the name, which leaves two for the summary.

    What the player has just said stands in the summary's place.
    """
    width, right = at.width - INDENT - 1, at.right - 1
    pips, points = _pips(scene, player), score(scene, player)
    hand = join(" ", [scene.text("cards", n=len(player.hand)), telling.reward_backs(scene, player)])
    held = all_held = wrapped([join(DOT, telling.holdings(scene, player))], width)
    aliens = [power.alien for power in player.powers if power.alien]
    summary = scene.inked(" / ".join(map(scene.summary, aliens)), "muted")
    hand = join(" ", [hand, speech.record_in_brief(scene, player.seat)])
    words = wrapped([speech.quoted(scene, said)], width) if said else []
    if at.height == 3:
        held = telling.abridged(scene, held, 2, width - hand.cell_len - 2)
    else:
        held = telling.abridged(scene, held, at.height - 2, width)
    if at.height == 3 and words and not held:
        lines = _around(hand, [], words, width) if len(words) == 1 else at_most(words, 2, width)
    elif at.height == 3:
        about = at_most(words, 2 - len(held), width) or _whole([summary], width, 2 - len(held))
        lines = _around(hand, held, about, width)
    else:
        timing = [join(DOT, card_text.timing(scene, alien)) for alien in aliens]
        lines = held + (words or _whole([summary, *timing], width, at.height - 2 - len(held)))
        lines = [join(" ", [pips, points, hand]), *at_most(lines, at.height - 2, width)]
    beside = points.cell_len + 1 if at.height == 3 else 0
    rest = telling.presence(scene, player.seat)
    tight = tag_width(scene, player) + rest.cell_len > at.width - 2 - beside
    if tight and scene.frame.mine == [player.seat]:
        rest = Text()
    if held != all_held:
        rest = join(" ", [rest, telling.badges(scene, player)])
    end = canvas.put(
        at.x, at.y, name_tag(scene, highlights, player, at.width - 2 - beside, rest=rest)
    )
    if beside:
        points = join(" ", [pips, points]) if end + pips.cell_len + beside < right else points
        canvas.put(right - points.cell_len, at.y, points)
    canvas.lines(at.x + INDENT, at.y + 1, lines)
    for row in range(at.y + 1, at.bottom):
        canvas.put(at.x + 1, row, "»" if words else "│", scene.stroke(player.seat))
    canvas.spots[Spot("seat", player.seat)] = at


def _pips(scene: Scene, player: PlayerView) -> Text:
    return Text.assemble(
        ("●" * min(player.score, player.goal), scene.stroke(player.seat)),
        scene.inked("○" * player.needs, "faint"),
    )


def _whole(paragraphs: list[Text], width: int, rows: int) -> list[Text]:
    """As many of the first as fit without being cut."""
    while paragraphs and len(wrapped(paragraphs, width)) > rows:
        paragraphs = paragraphs[:-1]
    return wrapped(paragraphs, width)


def _around(hand: Text, held: list[Text], about: list[Text], width: int) -> list[Text]:
    """Two lines, with the size of the hand at the end of the second."""
    room = width - hand.cell_len - 2
    lines = about + held
    if len(lines) > 1 and lines[1].cell_len > room:
        lines = held
    first, second = [*at_most(lines, 2, room), Text(), Text()][:2]
    return [first, second + " " * (room - second.cell_len + 2) + hand]
