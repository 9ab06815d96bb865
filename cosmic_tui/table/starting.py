"""Starting a game at this keyboard, for screens, which never hold the rules themselves."""

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.book.eligibility import objection_to
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.table.lesson import lesson_table
from cosmic_tui.table.protocol import Pace
from cosmic_tui.table.saves.shelf import list_saves, new_save_path
from cosmic_tui.table.saves.stats import Stats, add_up
from cosmic_tui.table.setup import Setup
from cosmic_tui.table.table import Table


class Starter:
    """A game that it starts is saved on the shelf, or `SaveError` is raised."""

    def __init__(self) -> None:
        self._rules = rulebook()
        self.catalog = self._rules.catalog
        self.variants = list(self._rules.variants)
        self.options = self._rules.options

    def objection(self, settings: Settings) -> Message | None:
        return objection_to(self._rules, settings)

    def stats(self) -> Stats:
        return add_up(list_saves(), self.catalog)

    def game(self, setup: Setup) -> Table:
        return Table.new(self._rules, setup, save=new_save_path())

    def lesson(self, pace: Pace) -> Table:
        return lesson_table(self._rules, new_save_path(), pace)
