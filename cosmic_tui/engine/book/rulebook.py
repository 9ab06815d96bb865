"""The catalog together with what its cards do."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import Any, Protocol

from msgspec.structs import replace

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card, Kind
from cosmic_tui.engine.book.abilities import FROM_HAND, Ability, Moment, Query, Tier, do_nothing
from cosmic_tui.engine.book.keeping import MarkKind, SheetCounter
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.piles import Pile

# Turns a checkpoint, as plain data, into one of the next version.
Migration = Callable[[dict[str, Any]], None]


class CardEffects(Protocol):
    id: str
    abilities: list[Ability]
    marks: list[MarkKind[Any]]
    counters: list[SheetCounter]
    deck: str | None  # that a variant brings into the game
    fixed: bool
    borrows: dict[Kind, Callable[[Ability], Ability | None]]
    piles: dict[Pile, bool]  # on its sheet, and whether cards can be played from each
    open_piles: list[Pile]
    sealed_piles: list[Pile]
    holds_ships: bool


class Rulebook:
    """A card without effects here is not implemented, and so is never dealt.

    A game has a rulebook of its own, with only its cards: see `contents.for_game`. The `catalog`
    stays whole, so that any card can be named.
    """

    def __init__(
        self, catalog: Catalog, effects: Sequence[CardEffects], migrations: Sequence[Migration]
    ) -> None:
        self.catalog = catalog
        self.cards = catalog.cards
        self.implemented = frozenset(card.id for card in effects)
        self.variants = tuple(card.id for card in effects if catalog[card.id].kind == "rule")
        self.options = (*self.variants, *(card.id for card in catalog.of_kind("line-up")))
        self.migrations = migrations
        self.marks = {(kind.source, kind.name): kind for card in effects for kind in card.marks}
        self.counters = {card.id: [each.name for each in card.counters] for card in effects}
        self.sheet_piles = {card.id: list(card.piles) for card in effects}
        self.playable_sheets = {
            pile: card.id for card in effects for pile, playable in card.piles.items() if playable
        }
        self.open_sheets = frozenset(pile for card in effects for pile in card.open_piles)
        self.sealed_sheets = frozenset(pile for card in effects for pile in card.sealed_piles)
        self.ship_holders = frozenset(card.id for card in effects if card.holds_ships)
        self.playable_piles = frozenset({*piles.HANDS, *self.playable_sheets})
        self.encounter_cards = frozenset(c.id for c in catalog if c.kind in ENCOUNTER_KINDS)
        self.flares_of: dict[str, list[str]] = {}
        for flare in catalog.of_kind("flare"):
            self.flares_of.setdefault(flare.alien or "", []).append(flare.id)
        self.variant_decks = {card.id: card.deck for card in effects if card.deck}
        self.whole = self
        self.fixed_powers = frozenset(card.id for card in effects if card.fixed)
        self.borrowed_kinds = {card.id: list(card.borrows) for card in effects if card.borrows}
        abilities = [self._as_printed(each) for card in effects for each in card.abilities]
        abilities += [
            derived
            for card in effects
            for kind, derive in card.borrows.items()
            for each in abilities
            if catalog[each.card].kind == kind and (derived := derive(each))
        ]
        self._hold(frozenset(self.cards), abilities)

    def only(self, ids: frozenset[str]) -> "Rulebook":
        """With those cards of the whole, and no others."""
        return _part(self.whole, ids)

    def of_kind(self, *kinds: Kind) -> list[Card]:
        return [card for card in self._held if card.kind in kinds]

    def _hold(self, ids: frozenset[str], abilities: list[Ability]) -> None:
        self.ids = ids
        self._held = [card for card in self.catalog if card.id in ids]
        self.abilities = abilities
        self._listening: dict[type, dict[Tier, list[Ability]]] = {}
        self._hidden: dict[type, frozenset[Tier]] = {}
        # By card: the events that it hears only by a mark or while in play.
        self.transient_events: dict[str, set[type]] = {}
        for ability in self.abilities:
            if ability.origin in ("mark", "in-play"):
                self.transient_events.setdefault(ability.card, set()).update(_kinds(ability.event))

    def listening(self, event: type[Moment] | type[Query]) -> dict[Tier, list[Ability]]:
        if event not in self._listening:
            kinds = set(event.__mro__)
            heard = [each for each in self.abilities if each.event in kinds]
            self._listening[event] = by_tier(heard)
        return self._listening[event]

    def hidden_tiers(self, event: type[Moment]) -> frozenset[Tier]:
        """The tiers in which some card of the game could be played from a hand."""
        if event not in self._hidden:
            self._hidden[event] = frozenset(
                tier
                for tier, abilities in self.listening(event).items()
                if any(each.origin in FROM_HAND for each in abilities)
            )
        return self._hidden[event]

    def bare_use(self, alien: str) -> Ability:
        """A use of that power whose whole effect is up to whoever announces it."""
        return Ability(
            card=alien, owner=alien, origin="power", event=Moment, act=do_nothing, announced=True
        )

    def _as_printed(self, ability: Ability) -> Ability:
        card = self.catalog[ability.card]
        part = {"power": card.power, "wild": card.wild, "super": card.super}.get(ability.origin)
        printed_role = part.role if part else card.role
        return replace(
            ability,
            role=ability.role or printed_role or "any-player",
            mandatory=bool(part and part.mandatory)
            if ability.mandatory is None
            else ability.mandatory,
        )


@lru_cache(maxsize=64)
def _part(whole: Rulebook, ids: frozenset[str]) -> Rulebook:
    kinds = {kind for alien in ids for kind in whole.borrowed_kinds.get(alien, ())}
    ids |= {card.id for card in whole.of_kind(*kinds)}
    part = copy(whole)
    part._hold(ids, [each for each in whole.abilities if each.card in ids and each.owner in ids])
    return part


def _kinds(event: type) -> list[type]:
    children: list[type] = event.__subclasses__()
    return [event, *(kind for child in children for kind in _kinds(child))]


def by_tier(abilities: Iterable[Ability]) -> dict[Tier, list[Ability]]:
    tiers: dict[Tier, list[Ability]] = {}
    for ability in sorted(abilities, key=lambda each: each.tier):
        tiers.setdefault(ability.tier, []).append(ability)
    return tiers
