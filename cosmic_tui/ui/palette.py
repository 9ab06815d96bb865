"""Colours. Each is one of the 256 that a plain `ssh` gets, or one of the basic 16."""

from dataclasses import dataclass
from functools import cache

from rich.style import Style
from textual.theme import Theme


@dataclass(frozen=True)
class Palette:
    inks: dict[str, str]  # by player's colour, kind of card or purpose
    planets: dict[str, tuple[str, ...]]  # by colour: lit, plain, shaded, and out of the question

    def __getitem__(self, ink: str) -> Style:
        return _parse(self.inks[ink])


@cache
def _parse(definition: str) -> Style:
    return Style.parse(definition)


_PLANETS = {
    "red": ("#ff8787", "#d75f5f", "#af0000"),
    "blue": ("#87afff", "#5f87d7", "#005faf"),
    "green": ("#87d787", "#5faf5f", "#008700"),
    "yellow": ("#ffff87", "#d7d75f", "#af8700"),
    "purple": ("#d7afff", "#af87d7", "#875faf"),
    "black": ("#9e9e9e", "#808080", "#4e4e4e"),
    "orange": ("#ffaf5f", "#ff8700", "#af5f00"),
    "white": ("#eeeeee", "#d0d0d0", "#a8a8a8"),
}
_WARP = ("#af87ff", "#875fd7", "#5f00af")
_NIGHT = ("#5f0000", "#00005f", "#005f00", "#5f5f00", "#5f005f", "#4e4e4e", "#875f00", "#585858")
_HAZE = ("#ffd7d7", "#d7d7ff", "#d7ffd7", "#ffffd7", "#ffd7ff", "#d0d0d0", "#ffd7af", "#eeeeee")


def _planets(faded: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    shades = zip(_PLANETS.items(), faded, strict=True)
    return {colour: (*usual, last) for (colour, usual), last in shades} | {"warp": _WARP}


# The ships that match the background stand on a patch of their opposite.
DARK = Palette(
    {
        "red": "#ff5f5f", "blue": "#5fafff", "green": "#5fd75f", "yellow": "#ffd75f",
        "purple": "#d787ff", "black": "#000000 on #9e9e9e", "orange": "#ff8700", "white": "#ffffff",
        "attack": "#ff875f", "negotiate": "#87d787", "morph": "#87d7d7",
        "reinforcement": "#87afff", "artifact": "#d7afff", "flare": "#ffd787", "other": "#87d7d7",
        "text": "#d0d0d0", "muted": "#8a8a8a", "faint": "#585858", "accent": "#5fd7ff",
        "warning": "#ffaf00", "danger": "#ff5f5f", "good": "#87d787", "warp": "#af87ff",
        "button": "on #303030", "spotlight": "on #444444",
    },
    _planets(_NIGHT),
)  # fmt: skip
LIGHT = Palette(
    {
        "red": "#d70000", "blue": "#005fd7", "green": "#008700", "yellow": "#875f00",
        "purple": "#8700d7", "black": "#000000", "orange": "#d75f00", "white": "#ffffff on #6c6c6c",
        "attack": "#af0000", "negotiate": "#005f00", "morph": "#005f5f",
        "reinforcement": "#005faf", "artifact": "#5f00af", "flare": "#875f00", "other": "#005f5f",
        "text": "#262626", "muted": "#626262", "faint": "#a8a8a8", "accent": "#005faf",
        "warning": "#af5f00", "danger": "#d70000", "good": "#008700", "warp": "#5f00af",
        "button": "on #e4e4e4", "spotlight": "on #d0d0d0",
    },
    _planets(_HAZE),
)  # fmt: skip
# The nearest of 16 colours would make orange red and blue cyan, so these are chosen by hand.
DARK_16 = Palette(
    DARK.inks
    | {"blue": "#5555ff", "orange": "#aa5500", "purple": "#ff55ff", "faint": "#555555"}
    | {"muted": "#aaaaaa", "text": "#ffffff", "warning": "#ffff55", "good": "#55ff55"}
    | {"negotiate": "#55ff55", "artifact": "#ff55ff", "flare": "#ffff55", "warp": "#ff55ff"}
    | {"reinforcement": "#55ffff", "morph": "#00aaaa", "other": "#00aaaa"},
    {},
)
LIGHT_16 = Palette(
    LIGHT.inks | {"yellow": "#000000 on #ffff55", "blue": "#0000aa", "accent": "#0000aa"}, {}
)


def theme(*, dark: bool, coloured: bool) -> Theme:
    inks = (DARK if dark else LIGHT).inks
    background, surface, panel = (
        ("#080808", "#1c1c1c", "#303030") if dark else ("#ffffff", "#eeeeee", "#dadada")
    )
    return Theme(
        name="dark" if dark else "light",
        dark=dark,
        primary=inks["accent"],
        secondary=inks["warp"],
        accent=inks["flare"],
        warning=inks["warning"],
        error=inks["danger"],
        success=inks["good"],
        foreground=inks["text"],
        background=background,
        surface=surface,
        panel=panel,
        text_alpha=1,
        variables={
            "border": inks["accent"],
            "border-blurred": inks["faint"],
            "text-muted": inks["muted"],
            "block-cursor-foreground": background,
            "block-cursor-background": inks["accent"],
            "block-cursor-text-style": "bold" if coloured else "bold reverse",
        },
    )
