"""Which aliens a game's settings allow, and whether those settings can be played."""

from itertools import combinations
from typing import get_args

from cosmic_tui.catalog.boxes import BOXES, SETS
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.schema import Alert, Card
from cosmic_tui.catalog.text.language import spoken_language
from cosmic_tui.catalog.text.wording import Message, Value, Wording, message
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.public.settings import DRAFT, FEWEST_PLAYERS, MOST_PLAYERS, Settings

ALERTS: tuple[Alert, ...] = get_args(Alert)


def lined_up(rules: Rulebook, settings: Settings) -> set[str]:
    """The aliens of the game's line-up, which are dealt before any other."""
    named = {alien for each in settings.variants for alien in rules.cards[each].aliens}
    return named.difference(settings.banned)


def allowed_aliens(rules: Rulebook, settings: Settings) -> list[Card]:
    """Those that may be dealt, and those picked by name."""
    levels = ALERTS[: ALERTS.index(settings.alert) + 1]
    named = {*settings.aliens, *lined_up(rules, settings)}
    return [
        alien
        for alien in rules.whole.of_kind("alien")
        if alien.id in rules.implemented
        and (
            alien.id in named
            or (
                alien.set in settings.sets
                and alien.alert in levels
                and alien.id not in settings.banned
            )
        )
    ]


class Unplayable(BadInput):
    """Its text is in the language being spoken; a screen words `message` in its reader's."""

    def __init__(self, rules: Rulebook, cause: str, /, **values: Value) -> None:
        self.message = message(f"unplayable.{cause}", **values)
        super().__init__(Wording(rules.catalog, spoken_language()).text(self.message))


def objection_to(rules: Rulebook, settings: Settings) -> Message | None:
    """Why a game cannot be played with these settings."""
    try:
        check_settings(rules, settings)
    except Unplayable as refusal:
        return refusal.message
    return None


def check_settings(rules: Rulebook, settings: Settings) -> None:
    players = settings.players
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise Unplayable(rules, "players", least=FEWEST_PLAYERS, most=MOST_PLAYERS, n=players)
    for box in settings.sets:
        if box not in BOXES:
            raise Unplayable(rules, "set", text=repr(box), sets=SETS)
    for variant in settings.variants:
        if variant not in rules.options:
            raise Unplayable(rules, "variant", text=repr(variant), variants=rules.variants)
    if len(settings.aliens) > players:
        raise Unplayable(rules, "too-many", n=len(settings.aliens), players=players)
    pool = {alien.id: alien for alien in allowed_aliens(rules, settings)}
    picked = [alien for alien in settings.aliens if alien]
    for alien in picked:
        if alien not in pool:
            raise Unplayable(rules, "alien", text=repr(alien))
        if alien in settings.banned:
            raise Unplayable(rules, "banned", card=alien)
    for first, second in combinations(picked, 2):
        if first == second:
            raise Unplayable(rules, "twice", card=first)
        if second in pool[first].not_with:
            raise Unplayable(rules, "clash", card=first, other=second)
    # An alien that clashes with another cannot be counted on to be dealt.
    sure = [each for each in pool.values() if each.id in picked or not pool.keys() & each.not_with]
    needed = _aliens_needed(settings, len(picked))
    if len(sure) < needed:
        raise Unplayable(rules, "too-few", players=players, needed=needed, n=len(sure))


def _aliens_needed(settings: Settings, named: int) -> int:
    choosing = settings.players - (named if settings.powers == 1 else 0)
    if DRAFT in settings.variants:
        return named + (settings.draft_pool if choosing else 0)
    return choosing * settings.dealt + settings.players - choosing
