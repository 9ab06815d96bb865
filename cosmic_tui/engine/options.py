"""Which aliens a game's settings allow, and whether those settings can be played."""

from itertools import combinations
from typing import get_args

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.schema import Alert, Card
from cosmic_tui.engine.rulebook import Rulebook
from cosmic_tui.engine.settings import FEWEST_PLAYERS, MOST_PLAYERS, Settings

ALERTS: tuple[Alert, ...] = get_args(Alert)


def allowed_aliens(rules: Rulebook, settings: Settings) -> list[Card]:
    """Those that may be dealt, and those picked by name."""
    levels = ALERTS[: ALERTS.index(settings.alert) + 1]
    return [
        alien
        for alien in rules.catalog.of_kind("alien")
        if alien.id in rules.implemented
        and (
            alien.id in settings.aliens
            or (
                alien.set in settings.sets
                and alien.alert in levels
                and alien.id not in settings.banned
            )
        )
    ]


def check_settings(rules: Rulebook, settings: Settings) -> None:
    if not FEWEST_PLAYERS <= settings.players <= MOST_PLAYERS:
        raise BadInput(
            f"a game has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {settings.players}"
        )
    for variant in settings.variants:
        if variant not in rules.variants:
            raise BadInput(f"{variant!r} is not a variant; there are {', '.join(rules.variants)}")
    if len(settings.aliens) > settings.players:
        raise BadInput(f"{len(settings.aliens)} aliens were named for {settings.players} players")
    pool = {alien.id: alien for alien in allowed_aliens(rules, settings)}
    picked = [alien for alien in settings.aliens if alien]
    for alien in picked:
        if alien not in pool:
            raise BadInput(f"{alien!r} is not an alien that can be played")
        if alien in settings.banned:
            raise BadInput(f"{pool[alien].name.en} is both picked and banned")
    for first, second in combinations(picked, 2):
        if first == second:
            raise BadInput(f"{pool[first].name.en} was named twice")
        if second in pool[first].not_with:
            raise BadInput(f"{pool[first].name.en} and {pool[second].name.en} may not meet")
    # An alien that clashes with another cannot be counted on to be dealt.
    sure = [each for each in pool.values() if each.id in picked or not pool.keys() & each.not_with]
    needed = 2 * settings.players - len(picked)
    if len(sure) < needed:
        raise BadInput(
            f"{settings.players} players need {needed} aliens to choose from, and these sets, "
            f"bans and alert level leave {len(sure)}"
        )
