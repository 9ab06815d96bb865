"""Chances to interrupt: one on offer, the last call for those gone by, and a Wait with none."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.engine.public.decisions import PASS
from cosmic_tui.table.protocol import Arm, Ask, GoOn, Hush, LastCall, NoChance, Stake, Wait
from cosmic_tui.ui.canvas import DOT, join
from cosmic_tui.ui.game import calling
from cosmic_tui.ui.game.forms.form import Desk, Form, Item, strong
from cosmic_tui.ui.game.forms.picking import PickOne
from cosmic_tui.ui.game.hints import KeyHint, hint
from cosmic_tui.ui.game.scene import Scene

HUSH = "hush"


class Chance(PickOne):
    HELP = "chance"

    def __init__(self, scene: Scene, desk: Desk, ask: Ask) -> None:
        super().__init__(scene, desk, ask)
        self.headline = max(filter(self._may_lead, ask.stakes), key=self._weight, default=None)

    def _may_lead(self, option: str) -> bool:
        """Harm that comes of one way to play a card would be read as coming of them all."""
        stakes, card = self.ask.stakes, self.options[option].card
        ways = (each.id for each in self.decision.options if each.card == card)
        return stakes[option].gain >= 0 or all(stakes.get(way) == stakes[option] for way in ways)

    def _weight(self, option: str) -> tuple[bool, ...]:
        stake = self.ask.stakes[option]
        urgent = stake.grave and stake.gain > 0
        return urgent, option in self.start, stake.gain >= 0, stake.grave, stake.sure

    @property
    def grave(self) -> bool:
        stake = self.ask.stakes.get(self.headline or "")
        return stake is not None and stake.grave and stake.gain > 0

    def subtitle(self) -> Text:
        past = [self.scene.text("gone-by", "accent")] if self.ask.past else []
        return join(DOT, [*past, super().subtitle()])

    def lead(self) -> list[Text]:
        if self.headline is None:
            return []
        line = self._worded(self.headline, self.ask.stakes[self.headline])
        return [strong(self.scene.inked("!! ", "danger") + line) if self.grave else line]

    def needs(self, width: int) -> int:
        return super().needs(width) + sum(len(wrap_text(line, width)) for line in self.lead())

    def list_items(self) -> Iterable[Item]:
        yield from super().list_items()
        if self.decision.default == [PASS] and not self.ask.past:
            yield Item(HUSH, self.scene.text("hush"))

    def foot(self) -> list[Text]:
        if self.at == HUSH:
            cards = list(dict.fromkeys(each.card for each in self.decision.options if each.card))
            return [self.scene.text("hush-about", "muted", cards=cards)]
        stake, said = self.ask.stakes.get(self.at), self.ask.stakes.get(self.headline or "")
        if stake is None or stake == said:
            return super().foot()
        if said and (stake.fact, stake.if_passed) == (said.fact, said.if_passed):
            # It only shades the headline, so the card's text has first claim on the rows.
            return [*super().foot(), self._worded(self.at, stake)]
        return [self._worded(self.at, stake), *super().foot()]

    def activate(self, item_id: str) -> None:
        if item_id == HUSH:
            self.desk.send(Hush(self.decision.id))
        else:
            super().activate(item_id)

    def _is_another_way(self, option: str) -> bool:
        """To play the card that the headline is about."""
        best = self.options.get(self.headline or "")
        return best is not None and best.id != option and best.card == self.options[option].card

    def _worded(self, option: str, stake: Stake) -> Text:
        scene = self.scene
        ink = ("danger" if stake.gain > 0 else "warning") if stake.grave else ""
        opening = ("if-pass" if stake.if_passed else "if-play") + ("" if stake.sure else "-maybe")
        card = self.options[option].card or ""
        if stake.gain < 0 and not stake.if_passed and self._is_another_way(option):
            lead = Message("stake.worse-way" + ("" if stake.sure else "-maybe"))
            return scene.say(lead, ink) + scene.say(stake.fact, ink)
        return scene.text(opening, ink, card=card) + scene.say(stake.fact, ink)


class GoOnOrWait(Form):
    """The same words and buttons, whoever holds what."""

    HELP = "last-call"

    def __init__(self, scene: Scene, desk: Desk, call: LastCall) -> None:
        super().__init__(scene, desk)
        self.call = call

    def title(self) -> Text:
        scene = self.scene
        return join(scene.colon, [strong(scene.text("last-call")), scene.say(self.call.moment)])

    def list_items(self) -> Iterator[Item]:
        scene = self.scene
        yield Item("on", scene.text("go-on"))
        for seat in scene.frame.mine:
            who = scene.text("wait-by", n=seat + 1, who=seat)
            yield Item(str(seat), who if scene.shared else scene.text("wait"))

    def foot(self) -> list[Text]:
        scene, call = self.scene, self.call
        names = [*map(scene.words.card, call.artifacts)]
        names += [scene.words(f"reference.kind-{kind}") for kind in call.kinds]
        closes = [scene.text("closes", "muted", cards=names)] if names else []
        return [*calling.within_reach(scene), *closes]

    def keys(self) -> list[KeyHint]:
        return [hint("Enter", "go-on" if self.at in ("", "on") else "choose")]

    def activate(self, item_id: str) -> None:
        self.desk.send(GoOn(self.call.number) if item_id == "on" else Wait(int(item_id)))


class NothingToPlay(Form):
    HELP = "no-chance"

    def __init__(self, scene: Scene, desk: Desk, look: NoChance) -> None:
        super().__init__(scene, desk)
        self.look = look

    def title(self) -> Text:
        return self.scene.text("nothing-to-play", who=self.look.seat)

    def list_items(self) -> Iterator[Item]:
        scene = self.scene
        yield Item("on", scene.text("put-away" if scene.shared else "go-on"))
        if not scene.shared:
            yield Item("arm", scene.text("disarm" if scene.frame.armed else "arm"))

    def foot(self) -> list[Text]:
        return [self.scene.text("how-far-back", "muted")]

    def activate(self, item_id: str) -> None:
        armed = not self.scene.frame.armed
        self.desk.send(GoOn(self.look.number) if item_id == "on" else Arm(armed))
