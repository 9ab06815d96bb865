"""Where a key or a click goes: to the form, to the roaming cursor, or to a command."""

from cosmic_tui.table.protocol import Ask, Curtain, NoChance, PutAway, Wait
from cosmic_tui.ui.canvas import Spot
from cosmic_tui.ui.game import calling
from cosmic_tui.ui.game.commands import Commands
from cosmic_tui.ui.game.console import Console
from cosmic_tui.ui.game.forms.form import ARROWS, Item
from cosmic_tui.ui.game.panes.pane import Pane
from cosmic_tui.ui.game.roaming import Roaming

# By Textual's name for it, each key as the key line writes it.
KEYS = {
    **{key: key for key in (*ARROWS, "pageup", "pagedown", "space", "backspace", "plus", "minus")},
    **{key: key for key in "0123456789acdefghiklnopqrtuvwy"},
    **{"enter": "Enter", "escape": "Esc", "tab": "Tab", "shift+tab": "shift+tab"},
    **{"slash": "/", "question_mark": "?", "f1": "?", "ctrl+c": "q"},
}


class Controls:
    def __init__(self, screen: Console, commands: Commands) -> None:
        self.screen, self.commands = screen, commands

    def press(self, key: str) -> None:
        screen = self.screen
        if (caller := calling.caller(screen.scene, key)) is not None:
            self._acknowledge()
            screen.send(Wait(caller))
            return
        if screen.veiled:
            screen.top.settle()  # No key answers a question that has not been seen.
            return
        if key == "Enter" and not screen.roaming and not screen.guard.allows():
            return  # It was meant for the last prompt, so it clears nothing away either.
        self._acknowledge()
        if key in ("Tab", "shift+tab"):
            screen.roam_on(back=key != "Tab")
        elif key == "Esc":
            self._escape()
        elif screen.roaming:
            self._press_roaming(screen.roaming, key)
        else:
            self._press_form(key)

    def point(self, event: Pane.Pointed) -> bool:
        """Whether anything changed. A second click, or the right button, explains a thing."""
        screen, form = self.screen, self.screen.form
        if event.by_finger and not screen.guard.allows_tap():
            return False
        item = None if screen.veiled else form.item_for(event.spot)
        if not event.button and (screen.roaming or not item):
            return False
        looking = item and event.by_finger and self._only_shows(item, event.spot)
        if item:
            form.at = item.id
        if event.button:
            self._acknowledge()
            there = Roaming(event.pane, event.spot)
            again = screen.roaming == there
            screen.roam(None if item else there)
            if event.button > 1 or (again and not item):
                self.commands.explain()
            elif item and not looking and screen.guard.allows():
                form.activate(item.id)
        return True

    def _only_shows(self, item: Item, tapped: Spot) -> bool:
        """A finger cannot hover, and may land a row off, so its first tap does not answer.

        Nor does a tap on the card or the player that a button is about.
        """
        form = self.screen.form
        beside = item.listed and tapped != item.spot
        return form.is_final(item.id) and (item.id != form.at or beside)

    def _acknowledge(self) -> None:
        self.screen.notices = []
        self.screen.top.settle()

    def _press_form(self, key: str) -> None:
        screen = self.screen
        if (screen.scene.shared and key.isdigit()) or screen.form.press(key):
            return  # Where a digit is a player's name, it is never a number too.
        if key in ARROWS and not screen.form.items:
            screen.roam_on()
        elif key in ("up", "down", "pageup", "pagedown"):
            self._scroll(key)
        else:
            self.commands.press(key)

    def _press_roaming(self, roaming: Roaming, key: str) -> None:
        screen = self.screen
        paging = key in ("pageup", "pagedown")
        if key in ARROWS or (paging and roaming.pane is screen.top.log_pane):
            roaming.move(key)
            screen.top.question.rewind()
        elif paging:
            self._scroll(key)
        elif key == "Enter" and (item := screen.form.item_for(roaming.spot)):
            screen.form.at = item.id
            screen.roam(None)
        else:
            self.commands.press("i" if key == "Enter" else key)

    def _scroll(self, key: str) -> None:
        top = self.screen.top
        pane = top.end if top.end.display else top.question
        rows = max(pane.inner.height - 2, 1) if key.startswith("page") else 1
        pane.scroll_rows(-rows if key.endswith("up") else rows)

    def _escape(self) -> None:
        screen, scene = self.screen, self.screen.scene
        prompt = scene.frame.prompt
        peeking = prompt.optional if isinstance(prompt, Curtain) else scene.view.seat is not None
        called = isinstance(prompt, NoChance) or (isinstance(prompt, Ask) and prompt.past)
        if screen.roaming:
            screen.roam(None)
        elif called or (scene.shared and peeking):
            screen.send(PutAway())
        else:
            self.commands.menu()
