"""What a player can do besides answering: the keys, the menu that lists them, and the help."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from rich.text import Text

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import (
    Ask,
    Hint,
    Notice,
    Pace,
    Peek,
    Say,
    SetPace,
    Undo,
    Wait,
)
from cosmic_tui.ui.canvas import BOLD
from cosmic_tui.ui.game import calling, explaining, speech, stop_menus, telling
from cosmic_tui.ui.game.console import Console
from cosmic_tui.ui.game.dialogs import Help, Listing
from cosmic_tui.ui.game.forms.over import GameOver
from cosmic_tui.ui.game.hints import KeyHint, hint
from cosmic_tui.ui.game.scene import Scene
from cosmic_tui.ui.game.talk_menu import TalkMenu


class Command(NamedTuple):
    key: str
    name: str  # of its messages `key-NAME` and `does-NAME`
    run: Callable[[], None]
    offered: bool = True


class Commands:
    def __init__(self, screen: Console) -> None:
        self.screen = screen

    @property
    def playing(self) -> bool:
        frame = self.screen.scene.frame
        return bool(frame.mine) and frame.view.winners is None

    def listed(self) -> list[Command]:
        """The most useful first, since the key line shows as many as fit."""
        screen, frame = self.screen, self.screen.scene.frame
        playing = self.playing
        roams_cards = screen.roaming is not None and screen.roaming.spot.kind in ("hand", "seat")
        stop = Command("a", "stop", self.next_stop_rule, playing and frame.view.seat is not None)
        roams_board = screen.roaming is not None and screen.roaming.pane is screen.top.colonies
        sheets = Command(telling.SHEETS_KEY, "sheets", self.sheets)
        answerable = speech.reply(frame, "yes") is not None
        return [
            Command(calling.KEY, "wait", self.call_wait, playing),
            Command("i", "card", self.explain),
            *([stop] if roams_cards else []),
            *([sheets] if roams_board else []),
            Command(speech.TALK_KEY, "talk", self.talk, playing),
            Command("u", "undo", lambda: screen.send(Undo()), frame.can_undo),
            Command("h", "hint", self.hint, isinstance(frame.prompt, Ask)),
            Command("t", "chat", screen.open_chat, screen.chats),
            Command("Tab", "look", screen.roam_on, screen.roaming is None),
            Command("l", "log", screen.toggle_log),
            Command("v", "peek", self.peek, playing and screen.scene.shared),
            Command("/", "cards", self.reference),
            Command("d", "discards", self.discards),
            *([] if roams_cards else [stop]),
            Command("o", "choices", lambda: stop_menus.switch_choices(screen), playing),
            Command("p", "pace", self.next_pace, playing),
            Command("y", "yes", lambda: self.reply("yes"), answerable),
            Command("n", "no", lambda: self.reply("no"), answerable),
            *([Command("k", "code", screen.toggle_code)] if screen.toggle_code else []),
            Command("F2", "language", screen.cosmic.action_switch_language),
            Command("q", "leave", self.leave),
            *([] if roams_board else [sheets]),
            Command("?", "help", self.help),
        ]

    def hints(self, of_the_form: Sequence[KeyHint]) -> list[KeyHint]:
        screen, first = self.screen, list(of_the_form)
        if screen.veiled:
            first = [hint("Enter", "hurry")]
        elif screen.roaming:
            first = [hint("Esc", "back"), hint("←→↑↓", "move"), hint("Tab", "next-pane")]
        elif screen.scene.shared and screen.scene.view.seat is not None:
            first.append(hint("Esc", "put-away"))
        if self.playing:
            # Second, so that no width and no language can crowd it out.
            first.insert(1, hint(calling.keys(screen.scene), "wait"))
        named = {calling.KEY, *(key for key, _ in first)}
        others = (each for each in self.listed() if each.offered and each.key not in named)
        return first + [hint(command.key, command.name) for command in others]

    def press(self, key: str) -> None:
        """Undo is tried even where it is not offered, so that the table says why not."""
        for command in self.listed():
            if command.key == key and (command.offered or key == "u"):
                command.run()

    def menu(self) -> None:
        offered = {command.name: command for command in self.listed() if command.offered}

        def listing(scene: Scene) -> Listing:
            rows = [(name, self._line(command)) for name, command in offered.items()]
            return scene.text("menu"), [("", self._line(None)), *rows]

        self.screen.choose(listing, lambda name: offered[name].run())

    def _line(self, command: Command | None) -> Text:
        scene = self.screen.scene
        key, name = command[:2] if command else ("Esc", "back")
        return scene.inked(f"{key:<4}", "accent", BOLD) + scene.text(f"does-{name}")

    def help(self) -> None:
        screen = self.screen
        topic = screen.roaming.pane.id if screen.roaming else screen.form.HELP

        def page() -> tuple[Text, list[Text]]:
            scene = screen.scene
            about = [scene.text(f"help-{topic}")]
            if screen.roaming is None and not isinstance(screen.form, GameOver):
                about.append(scene.text(f"help-phase-{scene.view.phase}", "muted"))
            keys = [self._line(command) for command in self.listed() if command.offered]
            return scene.text("help"), [
                *about,
                Text(),
                *keys,
                Text(),
                scene.text("legend", "muted"),
            ]

        _ = screen.cosmic.push_screen(Help(page))

    def subjects(self) -> list[str]:
        scene, roaming = self.screen.scene, self.screen.roaming
        if roaming:
            return roaming.subjects(scene)
        spots = self.screen.form.subjects()
        return list(dict.fromkeys(c for spot in spots for c in explaining.subjects(scene, spot)))

    def explain(self) -> None:
        """With nothing under the cursor: the hazards, and the aliens at the table."""
        scene = self.screen.scene
        view = scene.view
        aliens = [power.alien for player in view.players for power in player.powers if power.alien]
        cards = self.subjects() or [*view.in_play[::-1], *view.hazards, *aliens]
        if len(cards) > 1:
            self.reference(only=(scene.words("screen.on-the-table"), list(dict.fromkeys(cards))))
        else:
            self.reference(card=next(iter(cards), None))

    def reference(
        self, card: str | None = None, only: tuple[str, Sequence[str]] | None = None
    ) -> None:
        from cosmic_tui.ui.reference import ReferenceScreen  # A game may never open it.

        scene = self.screen.scene
        _ = self.screen.cosmic.push_screen(
            ReferenceScreen(
                scene.catalog,
                scene.language,
                card=card,
                in_game=explaining.in_game(scene),
                only=only,
            )
        )

    def sheets(self) -> None:
        def page() -> tuple[Text, list[Text]]:
            scene = self.screen.scene
            return scene.text("sheets"), explaining.all_holdings(scene)

        _ = self.screen.cosmic.push_screen(Help(page))

    def discards(self) -> None:
        view = self.screen.scene.view
        piles = {back: deck.discards[::-1] for back, deck in view.decks.items()}
        if view.removed_cards:
            piles["removed"] = view.removed_cards

        def name(back: str) -> Text:
            left = view.decks[back].size if back in view.decks else 0
            return self.screen.scene.text(f"pile-{back}", n=len(piles[back]), left=left)

        def listing(scene: Scene) -> Listing:
            return scene.text("discards"), [(back, name(back)) for back in piles]

        self.screen.choose(
            listing, lambda back: self.reference(only=(name(back).plain, piles[back]))
        )

    def find_card(self, among: Sequence[str], then: Callable[[str], None]) -> None:
        def listing(scene: Scene) -> Listing:
            return scene.text("find-card"), [(card, scene.card(card)) for card in among]

        self.screen.choose(listing, then, searchable=True)

    def hint(self) -> None:
        prompt = self.screen.scene.frame.prompt
        if isinstance(prompt, Ask):
            self.screen.send(Hint(prompt.decision.id))

    def talk(self) -> None:
        TalkMenu(self.screen).open()

    def reply(self, act: str) -> None:
        if remark := speech.reply(self.screen.scene.frame, act):
            self.screen.send(Say(remark))

    def call_wait(self) -> None:
        self._for_a_seat("who-waits", lambda seat: self.screen.send(Wait(seat)))

    def peek(self) -> None:
        self._for_a_seat("whose-hand", lambda seat: self.screen.send(Peek(seat)))

    def _for_a_seat(self, title: str, then: Callable[[Seat], None]) -> None:
        def listing(scene: Scene) -> Listing:
            return scene.text(title), [(str(n), scene.who(n)) for n in scene.frame.mine]

        if self.screen.scene.shared:
            self.screen.choose(listing, lambda chosen: then(int(chosen)))
        else:
            then(self.screen.scene.frame.mine[0])

    def next_stop_rule(self) -> None:
        stop_menus.next_stop_rule(self.screen, self.subjects() if self.screen.roaming else [])

    def next_pace(self) -> None:
        paces: tuple[Pace, ...] = get_args(Pace)
        pace = paces[(paces.index(self.screen.scene.frame.pace) + 1) % len(paces)]
        self.screen.send(SetPace(pace))
        self.screen.notices = [Notice(message(f"screen.pace-{pace}"))]

    def leave(self) -> None:
        frame = self.screen.scene.frame
        unsaved = frame.unsaved if frame.unsaved and frame.unsaved.local else None
        if not unsaved and (not frame.mine or frame.view.winners is not None):
            self.screen.leave()
            return

        def listing(scene: Scene) -> Listing:
            text, say = scene.text, scene.say
            if unsaved:
                losing = say(message("unsaved.leave", n=unsaved.since))
                return say(message("unsaved.leave-game")), [("", text("stay")), ("leave", losing)]
            return text("leave-game"), [("leave", text("leave")), ("", text("stay"))]

        self.screen.choose(listing, lambda _: self.screen.leave())
