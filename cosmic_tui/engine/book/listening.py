"""Which abilities could hear an event, in one game as it stands."""

from cosmic_tui.engine.book.abilities import Ability, Moment, Origin, Query, Tier
from cosmic_tui.engine.book.rulebook import Rulebook

EventType = type[Moment] | type[Query]


class Listeners(dict[EventType, dict[Tier, list[Ability]]]):
    """By event and tier, worked out when first looked up.

    `present` has the cards that are there for each origin. With `every_tier`, a tier is kept even
    where no card of this game is in it.
    """

    def __init__(self, rules: Rulebook, present: dict[Origin, set[str]], every_tier: bool) -> None:
        self.rules = rules
        self.present = present
        self.every_tier = every_tier

    def __missing__(self, event: EventType) -> dict[Tier, list[Ability]]:
        present = self.present
        tiers = self[event] = {}
        for tier, abilities in self.rules.listening(event).items():
            heard = [each for each in abilities if each.card in present[each.origin]]
            if heard or self.every_tier:
                tiers[tier] = heard
        return tiers

    def note(self, origin: Origin, card_id: str, is_present: bool) -> None:
        if is_present != (card_id in self.present[origin]):
            self.present[origin] ^= {card_id}
            for event in self.rules.transient_events.get(card_id, ()):
                self.pop(event, None)
