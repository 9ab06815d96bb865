"""What the forms for the engine's questions share."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from msgspec import structs
from rich.text import Text

from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.table.protocol import CHORES, Ask, Choose, Pick
from cosmic_tui.ui.canvas import DOT, Spot, join, wrapped
from cosmic_tui.ui.game import card_text, explaining, sums, telling
from cosmic_tui.ui.game.forms.form import FOOT, Desk, Form, Item
from cosmic_tui.ui.game.forms.stakes import cannot_fight, stakes
from cosmic_tui.ui.game.hints import KeyHint, hint
from cosmic_tui.ui.game.scene import Scene

LONGEST_FOOT = 6  # rows


class Question(Form):
    def __init__(self, scene: Scene, desk: Desk, ask: Ask) -> None:
        super().__init__(scene, desk)
        self.ask = ask
        self.decision = ask.decision
        self.options = {option.id: option for option in ask.decision.options}
        self.start = ask.advice.picks if ask.advice else ask.cursor
        self._measured: tuple[Scene | None, int, int] = (None, 0, 0)

    def answer(self, picks: Iterable[str]) -> None:
        self.desk.send(Pick(self.decision.id, list(picks)))

    def keys(self) -> list[KeyHint]:
        enter, *others = super().keys()
        return [enter, *self.chore_keys(), *others]

    def chore_keys(self) -> list[KeyHint]:
        return [hint("g", "chores")] if self.decision.prompt.key in CHORES else []

    def press(self, key: str) -> bool:
        if key != "g" or not self.chore_keys():
            return super().press(key)
        seat = self.decision.seat
        self.desk.send(Choose(seat, structs.replace(self.scene.frame.choices[seat], chores=True)))
        return True

    def title(self) -> Text:
        scene = self.scene
        prompt = scene.say(self.decision.prompt)
        if self.decision.prompt.key.startswith("window."):
            prompt += scene.text("window-asks")
        return scene.for_seat(self.decision.seat, prompt)

    def subtitle(self) -> Text:
        source = self.scene.card(self.decision.source) if self.decision.source else Text()
        unlisted = (item for item in self.items.values() if not item.listed)
        kinds = {spot.kind for item in unlisted for spot in item.points_at[:1]}
        where = [self.scene.text(f"pick-{kind}", "muted") for kind in sorted(kinds)]
        return join(DOT, [*where, source])

    def subjects(self) -> list[Spot]:
        behind = (self.decision.source, self.decision.prompt.values.get("card"))
        return super().subjects() + [Spot("card", card) for card in behind if isinstance(card, str)]

    def _hint(self) -> list[Text]:
        advice = self.ask.advice
        return [self.scene.text("hint", "good") + self.scene.say(advice.reason)] if advice else []

    def foot(self) -> list[Text]:
        said, option = self._hint(), self.options.get(self.at)
        weighed = (self.options[pick] for pick in (*self.picks, self.at) if pick in self.options)
        partners = [each.seat for each in weighed if each.seat is not None]
        if at_stake := stakes(self.scene, self.decision, partners):
            said.append(at_stake)
        return said + (list(self.about(option)) if option else [])

    def kept_foot(self, width: int) -> int:
        """A chance to play or stop a card is judged by its text, and a hint by its reason."""
        weighty = self.decision.window or self.ask.advice or cannot_fight(self.scene, self.decision)
        if self.KEPT_FOOT or not weighty:
            return self.KEPT_FOOT
        if self._measured[:2] != (self.scene, width):
            options = self.decision.options if self.decision.window else []
            feet = [self.foot(), *([*self._hint(), *self.about(option)] for option in options)]
            rows = max(len(wrapped(foot, width)) for foot in feet)
            self._measured = self.scene, width, min(rows, LONGEST_FOOT) if rows >= FOOT else 0
        return self._measured[2]

    def about(self, option: Option) -> Iterator[Text]:
        scene = self.scene
        if preview := self.ask.previews.get(option.id):
            sum_ = sums.worked(scene, preview.addends, preview.total)
            yield join(DOT, [scene.say(option.label), sum_])
        elif option.card:
            yield card_text.about_card(scene, option.card)
        elif option.place in scene.planets:
            yield explaining.about_place(scene, option.place)
        elif option.seat is not None:
            yield from explaining.describe(scene, Spot("seat", option.seat))
        elif self.decision.window:
            offered = [other.card for other in self.decision.options if other.card]
            yield from card_text.about_use(scene, self.decision.prompt) or [
                card_text.about_card(scene, card) for card in offered[:1]
            ]
        if self.decision.prompt.key == "ask.card":
            yield from telling.rules_bent(scene)
        for hazard in reversed(self.ask.hazards):
            yield scene.text("careful", "warning", card=hazard, rule=scene.summary(hazard))

    @cached_property
    def hand(self) -> Counter[str | None]:
        """Empty where the cards to choose from lie elsewhere, though the hand may have twins."""
        view = self.scene.view
        held = Counter(card.face for card in view.players[self.decision.seat].hand)
        bare = [option for option in self.decision.options if option.label.key == "option.card"]
        return held if all(held[option.card] >= option.limit for option in bare) else Counter()

    def spots(self, option: Option) -> tuple[Spot, ...]:
        spots = []
        if option.card:
            held = self.hand[option.card] and self.scene.view.seat == self.decision.seat
            spots.append(Spot("hand" if held else "card", option.card))
        if option.place:
            spots.append(Spot("place", option.place))
        elif option.seat is not None:
            spots.append(Spot("seat", option.seat))
        return tuple(spots)

    def option_items(self, *, on_table: bool) -> list[Item]:
        """With `on_table`, a bare card of the hand or a bare planet is picked where it lies."""
        spots = {option.id: self.spots(option) for option in self.decision.options}
        sharing = Counter(spots.values())
        items = []
        for option in self.decision.options:
            mine = spots[option.id]
            bare = option.label.key in ("option.card", "option.place") and sharing[mine] == 1
            lies = (
                bare
                and bool(mine)
                and (mine[0].kind == "hand" or option.place in self.scene.planets)
            )
            items.append(
                Item(option.id, self.scene.say(option.label), mine, not (on_table and lies))
            )
        if any(item.listed for item in items):
            # Beside a button, planets that were only lit would not look like answers.
            items = [
                replace(item, listed=True) if self.options[item.id].place else item
                for item in items
            ]
        return sorted(items, key=self._order)

    def _order(self, item: Item) -> tuple[int, int]:
        """As the eye meets them: the board, the hand, then the list."""
        view = self.scene.view
        if item.listed:
            return len(view.players) + 1, 0
        kind, key = item.points_at[0]
        if kind == "place":
            return self.scene.planets[str(key)].system, list(self.scene.planets).index(str(key))
        hand = view.players[self.decision.seat].hand
        return len(view.players), [card.face for card in hand].index(str(key))
