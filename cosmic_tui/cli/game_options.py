"""The options that describe a game, for every command that starts one."""

import secrets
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
VARIANTS = (
    *("four-planets", "technology", "reward-deck", "common-rewards", "hidden-powers"),
    *("freewheeling-flares", "single-encounter-turns", "teams", "stations", "two-stations"),
    *("station-conquest", "more-hazards", "two-powers", "no-shared-wins"),
)
SHORT_FLAGS = {"technology": ("--tech",), "reward-deck": ("--rewards",)}
SPECIAL_SHIPS = {"flagship": "flagship", "salvage": "salvage-vessel"}  # the variants, as typed
DEALING = {"1": ONE_ALIEN, "2": "", "3": THREE_ALIENS, "draft": DRAFT}

Decorator = Callable[[Command], Command]


@dataclass(frozen=True)
class GameOptions:
    settings: Settings
    catalog: Catalog
    overlay: Overlay | None  # what `--cards` changed, for a save to carry
    seed: int | None
    language: Language
    given: frozenset[str]  # the options that were typed, by their Python names

    def seed_to_print(self) -> int:
        """Unless one was given, a new one that is short enough to be typed again."""
        return secrets.randbelow(10**9) if self.seed is None else self.seed


def _choice(name: str, words: Iterable[str], **details: Any) -> Decorator:
    words = tuple(words)
    return click.option(name, metavar="|".join(words), shell_complete=completing(words), **details)


def _flag(name: str) -> Decorator:
    flags = (*SHORT_FLAGS.get(name, ()), f"--{name}")
    return click.option(*flags, name.replace("-", "_"), is_flag=True)


# By their Python names, in the order of the help.
_OPTIONS: dict[str, Decorator] = {
    "players": click.option("--players", type=Number(FEWEST_PLAYERS, MOST_PLAYERS), metavar="N"),
    "sets": list_option(
        "--sets",
        default=[",".join(USUAL_SETS)],
        metavar="SET,...",
        show_default=True,
        shell_complete=completing((*SETS, EVERY_SET)),
    ),
    "aliens": list_option("--aliens", metavar="ID,...", shell_complete=completing_ids("alien")),
    "ban": list_option("--ban", metavar="ID,...", shell_complete=completing_ids("alien")),
    "alert": _choice("--alert", get_args(Alert), default=DEFAULTS.alert, show_default=True),
    "deal": _choice("--deal", DEALING),
    "line_up": click.option("--line-up", metavar="ID", shell_complete=completing_ids("line-up")),
    "hazards": _choice("--hazards", get_args(HazardLevel)),
    **{name.replace("-", "_"): _flag(name) for name in ("no-flares", "classic-flares", *VARIANTS)},
    "special_ships": _choice("--special-ships", SPECIAL_SHIPS),
    "seed": click.option("--seed", type=Number(0, LARGEST_SEED), metavar="N"),
    "cards": cards_option,
}


def _taking(*names: str) -> Decorator:
    """Adds those options and `--lang` to a click command, which receives `game: GameOptions`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_game(language: Language, **values: Any) -> None:
            typed = dict.fromkeys(_OPTIONS) | {name: values.pop(name) for name in names}
            command(game=_read(typed, language), **values)

        decorated = language_option(with_game)
        for name in reversed(names):
            decorated = _OPTIONS[name](decorated)
        return decorated

    return decorate


game_options = _taking(*_OPTIONS)
dealing_options = _taking("players", "sets", "ban", "alert", "line_up", "seed", "cards")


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
        given=frozenset(n for n in typed if source(n) is click.ParameterSource.COMMANDLINE),
    )


def _settings(typed: dict[str, Any], catalog: Catalog) -> Settings:
    chosen = {find_word(name, (*SETS, EVERY_SET), "set") for name in typed["sets"] if name}
    if EVERY_SET in chosen:
        chosen = set(SETS)
    if not chosen:
        raise refusal("input.no-sets", choices=SETS)
    aliens = _aliens(catalog, typed["aliens"] or ())
    players = typed["players"] or min(max(DEFAULTS.players, len(aliens)), MOST_PLAYERS)
    if len(aliens) > players:
        raise refusal("input.too-many-aliens", n=len(aliens), players=players)
    hazards = typed["hazards"] or ("on" if bring_hazards(chosen) else "off")
    variants = [variant for variant in VARIANTS if typed[variant.replace("-", "_")]]
    if typed["special_ships"] is not None:
        ship = find_word(typed["special_ships"], SPECIAL_SHIPS, "special ship")
        variants.append(SPECIAL_SHIPS[ship])
    variants += _dealing_variants(catalog, typed["deal"], typed["line_up"])
    return Settings(
        players=players,
        sets=in_order(chosen),
        aliens=aliens,
        banned=_aliens(catalog, filter(None, typed["ban"])),
        alert=find_word(typed["alert"], get_args(Alert), "alert level"),
        flares=not typed["no_flares"],
        classic_flares=bool(typed["classic_flares"]),
        hazards=find_word(hazards, get_args(HazardLevel), "hazard setting"),
        variants=tuple(variants),
    )


def _aliens(catalog: Catalog, names: Iterable[str]) -> tuple[str, ...]:
    """An empty name stays empty: that seat is dealt its alien."""
    return tuple(name and find_card(catalog, name, "alien").id for name in names)


def _dealing_variants(catalog: Catalog, deal: str | None, line_up: str | None) -> list[str]:
    theme = "" if line_up is None else find_card(catalog, line_up, "line-up").id
    usual = "1" if theme else "2"
    way = DEALING[find_word(usual if deal is None else deal, DEALING, "deal")]
    return [variant for variant in (way, theme) if variant]
