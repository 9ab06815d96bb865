"""The judge: a form for one encounter, which is played again after every change."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import ClassVar, NamedTuple, cast, get_args

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widget import Widget

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import BOLD, Text
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Wording, message
from cosmic_tui.catalog.together import clashes, shared_rulings
from cosmic_tui.engine.public.terms import COLOURS
from cosmic_tui.judge.format import Participant, Situation, Start
from cosmic_tui.judge.hearing import Choice, Hearing, hear, rules_for
from cosmic_tui.judge.writing import as_toml, save, scripted
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.judging.forks import ForkField
from cosmic_tui.ui.judging.players import ABSENT, COLUMNS, CardsField, PlayerRow
from cosmic_tui.ui.pages import picker
from cosmic_tui.ui.pages.fields import Action, Field, Select, Switch
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.words import NOTHING, Box, Prose, as_is, in_both, words

STARTS: tuple[Start, ...] = get_args(Start)


class Case(NamedTuple):
    situation: Situation
    choices: Sequence[Choice] = ()


class JudgeScreen(Page[Case]):
    """Esc gives the case as it then stands, so that it can be opened again."""

    DEFAULT_CSS = Path(__file__).with_suffix(".tcss").read_text("utf-8")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f5", "keep"),
        Binding("pageup", "read(-1)", priority=True),
        Binding("pagedown", "read(1)", priority=True),
    ]
    KEYS: ClassVar[dict[str, str]] = {
        "escape": "back",
        "f5": "situation",
        "enter": "change",
        "pagedown": "scroll",
    }

    def __init__(self, catalog: Catalog, case: Case) -> None:
        super().__init__(words("judge.title"))
        self._catalog, self._rules = catalog, rules_for(catalog)
        situation, self._choices = case
        self.hearing: Hearing | None = None
        self.rows = [self._row(colour, player) for colour, player in situation.players.items()]
        self._table = VerticalGroup(*self.rows, id="players")
        self._add = Action(words("judge.add"), self._add_player, id="add")
        self._hazard = CardsField(
            catalog, "hazard", ["hazard"], situation.hazards, label=words("judge.hazard")
        )
        starts = [picker.Choice(start, words(f"term.{start}")) for start in STARTS]
        self._start = Select(words("judge.start"), NOTHING, starts, situation.start, id="start")
        self._deal = Switch(words("judge.deal-made"), NOTHING, situation.deal, id="deal")
        self.forks: list[ForkField] = []
        self._idle = Prose(id="idle")
        self._forks = Box(words("judge.choices"), self._idle, id="forks")
        self.result, self.account = Prose(id="result"), Prose(id="account")
        self.notes = Prose(id="notes")
        self._pages = VerticalScroll(self.account, self.notes, can_focus=False)
        self._verdict = Box(words("judge.verdict"), self.result, self._pages, id="verdict")

    def _row(self, colour: str, player: Participant) -> PlayerRow:
        def taken() -> list[str]:
            return [alien for row in self.rows for alien in row.alien.value]

        counting = {alien for alien, counters in self._rules.counters.items() if counters}
        return PlayerRow(self._catalog, colour, player, taken, counting)

    def body(self) -> ComposeResult:
        titles = (Prose(words(f"judge.column-{name}")).add_class(f"-{name}") for name in COLUMNS)
        yield HorizontalGroup(*titles, id="columns")
        yield self._table
        yield HorizontalGroup(self._add, self._hazard, id="more")
        yield HorizontalGroup(self._deal, self._start, id="rules")
        yield self._forks
        yield self._verdict

    def first_focus(self) -> Widget:
        return self.rows[0].alien

    def on_mount(self) -> None:
        self.call_next(self._play)

    @property
    def situation(self) -> Situation:
        return Situation(
            players={row.colour: row.player for row in self.rows},
            hazards=list(self._hazard.value),
            deal=self._deal.value,
            start=self._start.value,
        )

    async def _add_player(self) -> None:
        seated = {row.colour for row in self.rows}
        colour = next(colour for colour in COLOURS if colour not in seated)
        self.rows.append(row := self._row(colour, Participant(role="offense-ally")))
        await self._table.mount(row)
        self.set_focus(row.role)
        await self._play()

    async def on_field_changed(self, event: Field.Changed) -> None:
        if isinstance(fork := event.field, ForkField):
            kept = list(self._choices)
            if fork.taken in kept:
                kept.remove(fork.taken)
            self._choices = [*kept, *filter(None, [fork.value])]
        for row in [row for row in self.rows if row.role.value == ABSENT]:
            self.rows.remove(row)
            self.set_focus(self.rows[-1].alien)
            await row.remove()
        await self._play()

    async def _play(self) -> None:
        self._add.visible = len(self.rows) < len(COLOURS)
        try:
            self.hearing = hearing = hear(self._rules, self.situation, self._choices)
        except Exception as fault:  # A game may be running under this screen.
            self.hearing = None
            self._tell(words("judge.failed"), f"{fault!r}\n\n{as_toml(self.situation)}")
            return
        self._choices = hearing.choices
        await self._offer(hearing)
        cards = [self._catalog[card] for card in _named(hearing.situation)]
        rulings = shared_rulings(self._catalog, cards)
        result = [*hearing.verdict.result(), *clashes(cards)]
        if rulings:
            result.append(message("judge.rulings-below", n=len(rulings)))

        def notes(say: Wording) -> Iterator[str]:
            yield from map(say.text, hearing.verdict.standings())
            yield from (f"\n{ruling[say.language].replace(BOLD, '')}" for ruling in rulings)

        self.result.show(self._worded(lambda say: [" ".join(map(say.text, result))]))
        self.account.show(self._worded(lambda say: map(say.text, hearing.log)))
        self.notes.show(self._worded(notes))
        self.call_after_refresh(self._show_the_end)

    def _show_the_end(self) -> None:
        """The beginning mostly repeats the form."""
        self._pages.scroll_to(y=self.account.size.height - self._pages.size.height, animate=False)

    def _tell(self, news: Text, text: str) -> None:
        self.result.show(news)
        self.account.show(as_is(text))
        self.notes.show(NOTHING)
        self._pages.scroll_home(animate=False)
        self._verdict.scroll_visible(animate=False)

    def _worded(self, lines: Callable[[Wording], Iterable[str]]) -> Text:
        colours = [row.colour for row in self.rows]
        return in_both(lambda say: "\n".join(lines(say)), self._catalog, colours)

    async def _offer(self, hearing: Hearing) -> None:
        forks = hearing.forks()
        more = [ForkField() for _ in range(len(forks) - len(self.forks))]
        self.forks += more
        await self._forks.mount_all(more, before=self._idle)
        for field, fork in zip_longest(self.forks, forks):
            field.display = fork is not None
            if fork:
                field.show(fork, self._catalog, list(hearing.situation.players))
        notes = [
            message("judge.no-chance", who=seat, cards=cards)
            for seat, cards in hearing.idle_cards(self._catalog)
            if cards
        ]
        if not (notes or forks):
            notes = [message("judge.no-choices")]
        self._idle.display = bool(notes)
        self._idle.show(self._worded(lambda say: map(say.text, notes)))

    def action_read(self, direction: int) -> None:
        self._verdict.scroll_visible(animate=False)  # Many players push it off the screen.
        lines = max(self._pages.size.height - 1, 1)
        self._pages.scroll_relative(y=direction * lines, animate=False)

    def action_keep(self) -> None:
        """A guest of a server gets the text alone."""
        if self.hearing is None:
            return
        if (situation := scripted(self._rules, self.hearing)) is None:
            self.result.show(words("judge.unsayable"))
            return
        text = as_toml(situation)
        note = words("judge.copy")
        if cast(CosmicApp, self.app).owns_files:
            try:
                text = f'cosmic judge "{save(situation)}"\n\n{text}'
                note = words("judge.saved")
            except OSError as error:
                note = words("judge.not-saved", cause=plain(str(error)))
        self._tell(note, text)

    def action_back(self) -> None:
        if self.is_active:
            _ = self.dismiss(Case(self.situation, self._choices))


def _named(situation: Situation) -> list[str]:
    held = (one for p in situation.players.values() for one in (p.alien, p.card, *p.hand) if one)
    return list(dict.fromkeys([*situation.hazards, *held]))
