"""Makes the README's picture from a real game: `make screenshot`."""

import asyncio
from html import escape
from itertools import count
from pathlib import Path

from rich.cells import cell_len

from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.table.protocol import Ask, Over
from tests.ui.game.test_whole_games import at_table, enter

SIZE = (120, 40)
WIDTH, HEIGHT = 9, 18
# Block characters are drawn as shapes, since fonts leave gaps between them: x, y, width, height.
BLOCKS = {
    "▗": (0.5, 0.5, 0.5, 0.5),
    "▖": (0, 0.5, 0.5, 0.5),
    "▝": (0.5, 0, 0.5, 0.5),
    "▘": (0, 0, 0.5, 0.5),
    "▀": (0, 0, 1, 0.5),
    **{chr(0x2580 + n): (0, 1 - n / 8, 1, n / 8) for n in range(1, 9)},  # ▁ to █
}


def box(x, y, width, height, colour):
    place = f'x="{x * WIDTH:g}" y="{y * HEIGHT:g}"'
    return f'<rect {place} width="{width * WIDTH:g}" height="{height * HEIGHT:g}" fill="{colour}"/>'


def svg(strips):
    """Textual's own export lets lines drift, and links to a font on the web."""
    shapes, letters = [], []
    for y, strip in enumerate(strips):
        x = 0
        for text, style, _ in strip:
            ink = style.color.get_truecolor().hex if style.color else "#d0d0d0"
            paper = style.bgcolor.get_truecolor().hex if style.bgcolor else "#000000"
            ink, paper = (paper, ink) if style.reverse else (ink, paper)
            shapes.append(box(x, y, cell_len(text), 1, paper))
            run = []
            for character in text:
                if character in BLOCKS:
                    left, top, width, height = BLOCKS[character]
                    shapes.append(box(x + left, y + top, width, height, ink))
                elif character != " ":
                    run.append(f'<tspan x="{x * WIDTH}">{escape(character)}</tspan>')
                x += cell_len(character)
            weight = ' font-weight="bold"' * bool(style.bold)
            if run:
                letters.append(
                    f'<text y="{y * HEIGHT + 14}" fill="{ink}"{weight}>{"".join(run)}</text>'
                )
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg"',
            f'viewBox="0 0 {SIZE[0] * WIDTH} {SIZE[1] * HEIGHT}"',
            'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">',
            f'<g shape-rendering="crispEdges">{"".join(shapes)}</g>',
            *letters,
            "</svg>\n",
        ]
    )


def is_eventful(frame):
    """A choice of card, some way into the game, under a hazard, from a good hand."""
    asked = isinstance(frame.prompt, Ask) and frame.prompt.decision.prompt.key == "ask.card"
    view = frame.view
    is_tidy = asked and view.encounter.number in range(4, 9) and len(view.planets) == 25
    return is_tidy and view.hazards and len(view.players[0].hand) > 6


async def picture():
    settings = Settings(
        hazards="extreme", aliens=("virus", "saboteur", "the-claw", "empath", "zombie")
    )
    seeds = count()
    while True:
        async with at_table(settings, 1, next(seeds), size=SIZE) as screen:
            while not isinstance(screen.game.frame.prompt, Over):
                if is_eventful(screen.game.frame):
                    return svg(screen.app.screen._compositor.render_strips())
                await enter(screen)


Path(__file__).with_suffix(".svg").write_text(asyncio.run(picture()), "utf-8")
