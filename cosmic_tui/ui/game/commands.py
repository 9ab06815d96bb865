"""What a player can do besides answering: the keys, the menu that lists them, and the help."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from msgspec.structs import replace
from rich.text import Text

from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import (
    Ask,
    Choose,
    Hint,
    Notice,
    Pace,
    Peek,
    Say,
    SetPace,
    SetStop,
    StopRule,
    Undo,
    Wait,
)
from cosmic_tui.ui.canvas import BOLD, join
from cosmic_tui.ui.game import calling, explaining, speech, telling
from cosmic_tui.ui.game.console import Console
from cosmic_tui.ui.game.dialogs import Help, Menu
from cosmic_tui.ui.game.forms.over import GameOver
from cosmic_tui.ui.game.hints import KeyHint, hint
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
            Command("o", "choices", self.choices, playing),
            Command("p", "pace", self.next_pace, playing),
            Command("y", "yes", lambda: self.reply("yes"), answerable),
            Command("n", "no", lambda: self.reply("no"), answerable),
            *([Command("k", "code", screen.toggle_code)] if screen.toggle_code else []),
            Command("F2", "language", screen.cosmic.action_switch_language),
            Command("q", "leave", self.leave),
            *([] if roams_board else [sheets]),
            Command("?", "help", self.help),
        ]

    def hints(self) -> list[KeyHint]:
        return [hint(command.key, command.name) for command in self.listed() if command.offered]

    def press(self, key: str) -> None:
        """Undo is tried even where it is not offered, so that the table says why not."""
        for command in self.listed():
            if command.key == key and (command.offered or key == "u"):
                command.run()

    def menu(self) -> None:
        offered = {command.name: command for command in self.listed() if command.offered}

        def entries() -> tuple[Text, list[tuple[str, Text]]]:
            rows = [(name, self._line(command)) for name, command in offered.items()]
            return self.screen.scene.text("menu"), [("", self._line(None)), *rows]

        self.choose(Menu(entries), lambda name: offered[name].run())

    def choose(self, menu: Menu, then: Callable[[str], None]) -> None:
        def chosen(key: str | None) -> None:
            if key:
                then(key)
                self.screen.paint()

        _ = self.screen.cosmic.push_screen(menu, chosen)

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

        def entries() -> tuple[Text, list[tuple[str, Text]]]:
            return self.screen.scene.text("discards"), [(back, name(back)) for back in piles]

        self.choose(
            Menu(entries), lambda back: self.reference(only=(name(back).plain, piles[back]))
        )

    def find_card(self, among: Sequence[str], then: Callable[[str], None]) -> None:
        def entries() -> tuple[Text, list[tuple[str, Text]]]:
            scene = self.screen.scene
            return scene.text("find-card"), [(card, scene.card(card)) for card in among]

        self.choose(Menu(entries, searchable=True), then)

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
        def entries() -> tuple[Text, list[tuple[str, Text]]]:
            now = self.screen.scene
            return now.text(title), [(str(n), now.who(n)) for n in now.frame.mine]

        if self.screen.scene.shared:
            self.choose(Menu(entries), lambda chosen: then(int(chosen)))
        else:
            then(self.screen.scene.frame.mine[0])

    def choices(self) -> None:
        """At a shared keyboard there are no stops to turn off."""
        names = ("chores",) if self.screen.scene.shared else ("stops", "chores")

        def state(name: str, on: bool) -> str:
            return f"{name}-{'on' if on else 'off'}"

        def entries() -> tuple[Text, list[tuple[str, Text]]]:
            now = self.screen.scene
            return now.text("choices"), [
                (f"{seat} {name}", join(now.colon, [now.who(seat), line][not now.shared :]))
                for seat, choices in now.frame.choices.items()
                for name in names
                for line in [now.text(state(name, getattr(choices, name)))]
            ]

        def turn(entry: str) -> None:
            seat, name = entry.split()
            choices = self.screen.scene.frame.choices[int(seat)]
            on = not getattr(choices, name)
            self.screen.send(Choose(int(seat), replace(choices, **{name: on})))
            self.screen.notices = [Notice(message(f"screen.{state(name, on)}"))]

        self.choose(Menu(entries), turn)

    def next_stop_rule(self) -> None:
        """For the player's own card that the cursor was taken to; otherwise it asks which."""
        scene = self.screen.scene
        if scene.view.seat is None:
            return
        me = scene.view.players[scene.view.seat]
        cards = [power.alien for power in me.powers] + [card.face for card in me.front + me.hand]
        kinds = {card: scene.catalog[card].kind for card in cards if card}
        mine = [card for card, kind in kinds.items() if kind not in ENCOUNTER_KINDS]
        mine.sort(key=lambda card: kinds[card] != "flare")

        def turn(card: str) -> None:
            rules: tuple[StopRule, ...] = get_args(StopRule)
            rule = rules[(rules.index(scene.frame.stops.get(card, "ask")) + 1) % len(rules)]
            self.screen.send(SetStop(card, rule))
            self.screen.notices = [Notice(message(f"screen.stop-{rule}", card=card))]

        def entries() -> tuple[Text, list[tuple[str, Text]]]:
            now = self.screen.scene
            return now.text("does-stop"), [
                (card, now.text(f"stop-{now.frame.stops.get(card, 'ask')}", card=card))
                for card in mine
            ]

        pointed = self.subjects() if self.screen.roaming else []
        card = next((card for card in pointed if card in kinds), None)
        if card and card in mine:
            turn(card)
        elif card:
            self.screen.roam(None)  # A notice is not seen while the cursor roams.
            self.screen.notices = [Notice(message("screen.stop-pointless", card=card))]
        elif mine:
            self.choose(Menu(entries), turn)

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

        def entries() -> tuple[Text, list[tuple[str, Text]]]:
            text, say = self.screen.scene.text, self.screen.scene.say
            if unsaved:
                losing = say(message("unsaved.leave", n=unsaved.since))
                return say(message("unsaved.leave-game")), [("", text("stay")), ("leave", losing)]
            return text("leave-game"), [("leave", text("leave")), ("", text("stay"))]

        self.choose(Menu(entries), lambda _: self.screen.leave())
