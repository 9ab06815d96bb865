"""The menus in which a player says what the game is to stop and ask them about."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.table.protocol import Choose, Notice, SetStop, StopRule
from cosmic_tui.ui.game.console import Console
from cosmic_tui.ui.game.dialogs import Listing
from cosmic_tui.ui.game.scene import Scene

RULES: tuple[StopRule, ...] = get_args(StopRule)


def switch_choices(screen: Console) -> None:
    """At a shared keyboard there are no stops to turn off."""
    names = ("chores",) if screen.scene.shared else ("stops", "chores")

    def state(name: str, on: bool) -> str:
        return f"{name}-{'on' if on else 'off'}"

    def listing(scene: Scene) -> Listing:
        return scene.text("choices"), [
            (f"{seat} {name}", scene.for_seat(seat, scene.text(state(name, getattr(made, name)))))
            for seat, made in scene.frame.choices.items()
            for name in names
        ]

    def turn(entry: str) -> None:
        seat, name = entry.split()
        choices = screen.scene.frame.choices[int(seat)]
        on = not getattr(choices, name)
        screen.send(Choose(int(seat), replace(choices, **{name: on})))
        screen.notices = [Notice(message(f"screen.{state(name, on)}"))]

    screen.choose(listing, turn)


def next_stop_rule(screen: Console, pointed: Sequence[str]) -> None:
    """For the first of the player's own cards that is pointed at; otherwise it asks which."""
    view, catalog = screen.scene.view, screen.scene.catalog
    if view.seat is None:
        return
    me = view.players[view.seat]
    cards = [power.alien for power in me.powers] + [card.face for card in me.front + me.hand]
    kinds = {card: catalog[card].kind for card in cards if card}
    mine = [card for card, kind in kinds.items() if kind not in ENCOUNTER_KINDS]
    mine.sort(key=lambda card: kinds[card] != "flare")

    def listing(scene: Scene) -> Listing:
        rows = [(card, scene.text(f"stop-{_rule(scene, card)}", card=card)) for card in mine]
        return scene.text("does-stop"), rows

    def turn(card: str) -> None:
        rule = RULES[(RULES.index(_rule(screen.scene, card)) + 1) % len(RULES)]
        screen.send(SetStop(card, rule))
        screen.notices = [Notice(message(f"screen.stop-{rule}", card=card))]

    card = next((card for card in pointed if card in kinds), None)
    if card and card in mine:
        turn(card)
    elif card:
        screen.roam(None)  # A notice is not seen while the cursor roams.
        screen.notices = [Notice(message("screen.stop-pointless", card=card))]
    elif mine:
        screen.choose(listing, turn)


def _rule(scene: Scene, card: str) -> StopRule:
    return scene.frame.stops.get(card, "ask")
