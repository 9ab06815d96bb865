"""The options that describe a game, for every command that starts one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import Any, get_args

import click

from cosmic_tui.catalog.boxes import SETS, USUAL_SETS, bring_hazards, in_order
from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.loading import Overlay, load, read_overlay
from cosmic_tui.catalog.names import find_card, find_word
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.schema import Alert, Language
from cosmic_tui.cli.options import (
    Command,
    Number,
    cards_option,
    completing,
    completing_ids,
    language_option,
    list_option,
)
from cosmic_tui.engine.public.settings import (
    DRAFT,
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    ONE_ALIEN,
    THREE_ALIENS,
    HazardLevel,
    Settings,
)

EVERY_SET = "all"
DEFAULTS = Settings()
LARGEST_SEED = 2**63 - 1
# By variant: its short flags, if any, and its help.
VARIANTS = {
    "four-planets": ((), "Four planets each, and four colonies win."),
    "technology": (("--tech",), "Research tech cards."),
    "reward-deck": (("--rewards",), "Defensive allies may draw from the reward deck."),
    "common-rewards": ((), "Shuffle the reward cards into the cosmic deck."),
    "hidden-powers": ((), "Aliens stay face down until they are used."),
    "freewheeling-flares": ((), "Any number of flares in an encounter."),
    "single-encounter-turns": ((), "No second encounter."),
    "teams": ((), "Team Cosmic: pairs, drawn by lot, win together."),
    "stations": ((), "A space station each."),
    "two-stations": ((), "Two space stations each, for up to five players."),
    "station-conquest": ((), "Stations are captured, and five of them win."),
    "more-hazards": ((), "Wild and special destiny cards bring hazards too."),
    "two-powers": ((), "Everyone plays two aliens at once."),
    "no-shared-wins": ((), "Play on until one player leads alone."),
}
SPECIAL_SHIPS = {"flagship": "flagship", "salvage": "salvage-vessel"}  # the variants, as typed
DEALING = {"1": ONE_ALIEN, "2": "", "3": THREE_ALIENS, "draft": DRAFT}


@dataclass(frozen=True)
class GameOptions:
    settings: Settings
    catalog: Catalog
    overlay: Overlay | None  # what `--cards` changed, for a save to carry
    seed: int | None
    language: Language
    given: frozenset[str]  # the options that were typed, by their Python names


_OPTIONS: list[Callable[[Command], Command]] = [
    click.option(
        "--players",
        type=Number(FEWEST_PLAYERS, MOST_PLAYERS),
        metavar="N",
        help=f"{FEWEST_PLAYERS} to {MOST_PLAYERS} seats.  [default: {DEFAULTS.players}]",
    ),
    list_option(
        "--sets",
        default=[",".join(USUAL_SETS)],
        metavar="SET,...",
        show_default=True,
        help=f"The boxes in play: {', '.join(SETS)}; or {EVERY_SET}.",
        shell_complete=completing((*SETS, EVERY_SET)),
    ),
    list_option(
        "--aliens",
        metavar="ID,...",
        help="In seat order; others are dealt.",
        shell_complete=completing_ids("alien"),
    ),
    list_option(
        "--ban",
        metavar="ID,...",
        help="Aliens that are never dealt.",
        shell_complete=completing_ids("alien"),
    ),
    click.option(
        "--alert",
        default=DEFAULTS.alert,
        metavar="green|yellow|red",
        help="The hardest aliens that are dealt.",
        show_default=True,
        shell_complete=completing(get_args(Alert)),
    ),
    click.option(
        "--deal",
        metavar="|".join(DEALING),
        help="Aliens dealt to each player.  [default: 2; with a line-up, 1]",
        shell_complete=completing(tuple(DEALING)),
    ),
    click.option(
        "--line-up",
        metavar="ID",
        help="A themed group of aliens.",
        shell_complete=completing_ids("line-up"),
    ),
    click.option(
        "--hazards",
        metavar="off|on|extreme",
        help="[default: on, with conflict]",
        shell_complete=completing(get_args(HazardLevel)),
    ),
    click.option("--no-flares", is_flag=True, help="Play without flares."),
    click.option("--classic-flares", is_flag=True, help="Use a classic flare where there is one."),
    *(
        click.option(*flags, f"--{variant}", variant.replace("-", "_"), is_flag=True, help=text)
        for variant, (flags, text) in VARIANTS.items()
    ),
    click.option(
        "--special-ships",
        metavar="|".join(SPECIAL_SHIPS),
        help="One ship of each player's is of this type.",
        shell_complete=completing(tuple(SPECIAL_SHIPS)),
    ),
    click.option(
        "--seed",
        type=Number(0, LARGEST_SEED),
        metavar="N",
        help="The same seed and answers give the same game.",
    ),
    language_option,
    cards_option,
]
_NAMES = (
    *("players", "sets", "aliens", "ban", "alert", "hazards", "no_flares", "classic_flares"),
    *(variant.replace("-", "_") for variant in VARIANTS),
    *("deal", "line_up", "special_ships", "seed", "cards"),
)


def game_options(command: Command) -> Command:
    """Adds the options to a click command, which receives them as `game: GameOptions`."""

    @wraps(command)
    def with_game(language: Language, **values: Any) -> None:
        typed = {name: values.pop(name) for name in _NAMES}
        command(game=_read(typed, language), **values)

    decorated: Command = with_game
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def _read(typed: dict[str, Any], language: Language) -> GameOptions:
    overlay = read_overlay(typed["cards"]) if typed["cards"] else None
    catalog = load(overlay)
    source = click.get_current_context().get_parameter_source
    return GameOptions(
        settings=_settings(typed, catalog),
        catalog=catalog,
        overlay=overlay,
        seed=typed["seed"],
        language=language,
        given=frozenset(n for n in _NAMES if source(n) is click.ParameterSource.COMMANDLINE),
    )


def _settings(typed: dict[str, Any], catalog: Catalog) -> Settings:
    chosen = {find_word(name, (*SETS, EVERY_SET), "set") for name in typed["sets"] if name}
    if EVERY_SET in chosen:
        chosen = set(SETS)
    if not chosen:
        raise refusal("input.no-sets", choices=SETS)
    aliens = _aliens(catalog, typed["aliens"])
    players = typed["players"] or min(max(DEFAULTS.players, len(aliens)), MOST_PLAYERS)
    if len(aliens) > players:
        raise refusal("input.too-many-aliens", n=len(aliens), players=players)
    hazards = typed["hazards"] or ("on" if bring_hazards(chosen) else "off")
    variants = [variant for variant in VARIANTS if typed[variant.replace("-", "_")]]
    if typed["special_ships"] is not None:
        ship = find_word(typed["special_ships"], SPECIAL_SHIPS, "special ship")
        variants.append(SPECIAL_SHIPS[ship])
    variants += dealing_variants(catalog, typed["deal"], typed["line_up"])
    return Settings(
        players=players,
        sets=in_order(chosen),
        aliens=aliens,
        banned=_aliens(catalog, filter(None, typed["ban"])),
        alert=find_word(typed["alert"], get_args(Alert), "alert level"),
        flares=not typed["no_flares"],
        classic_flares=typed["classic_flares"],
        hazards=find_word(hazards, get_args(HazardLevel), "hazard setting"),
        variants=tuple(variants),
    )


def _aliens(catalog: Catalog, names: Iterable[str]) -> tuple[str, ...]:
    """An empty name stays empty: that seat is dealt its alien."""
    return tuple(name and find_card(catalog, name, "alien").id for name in names)


def dealing_variants(catalog: Catalog, deal: str | None, line_up: str | None) -> list[str]:
    theme = "" if line_up is None else find_card(catalog, line_up, "line-up").id
    usual = "1" if theme else "2"
    way = DEALING[find_word(usual if deal is None else deal, DEALING, "deal")]
    return [variant for variant in (way, theme) if variant]
