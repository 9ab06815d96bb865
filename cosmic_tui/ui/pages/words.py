"""Text in both languages at once, so that a widget can change language by drawing itself again."""

from collections.abc import Callable, Mapping, Sequence
from typing import cast

from textual.content import Content
from textual.widget import Widget

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import LANGUAGES, Language, Text
from cosmic_tui.catalog.text.plain import plain_lines
from cosmic_tui.catalog.text.wording import Message, Value, Wording
from cosmic_tui.catalog.text.wrapping import wrap
from cosmic_tui.ui.app import CosmicApp

NO_CARDS = Catalog(())
NOTHING = Text("", "")


def words(key: str, /, **values: Value) -> Text:
    return said(Message(key, values))


def said(message: Message, catalog: Catalog = NO_CARDS) -> Text:
    return in_both(lambda wording: wording.text(message), catalog)


def in_both(
    word: Callable[[Wording], str], catalog: Catalog = NO_CARDS, colours: Sequence[str] = ()
) -> Text:
    return Text(*(word(Wording(catalog, language, colours)) for language in LANGUAGES))


def key_labels(keys: Mapping[str, str], language: Language) -> dict[str, str]:
    """`keys` has, by key, the end of its message `front.key-…`."""
    return {key: words(f"front.key-{does}")[language] for key, does in keys.items()}


def as_is(text: str) -> Text:
    return Text(plain_lines(text), plain_lines(text))


class Worded(Widget):
    """A widget that follows its app's language and look."""

    heading: Text | None = None  # on its border

    @property
    def cosmic(self) -> CosmicApp:
        return cast(CosmicApp, self.app)

    def read(self, text: Text) -> str:
        return text[self.cosmic.language]

    def on_mount(self) -> None:
        self.watch(self.app, "language", self._reword, init=False)
        self.watch(self.app, "theme", self._reword, init=False)
        self.reword()

    def _reword(self) -> None:
        self.reword()
        self.refresh(layout=True)

    def reword(self) -> None:
        if self.heading:
            self.border_title = Content(self.read(self.heading))


class Box(Worded):
    # Not `:focus-within`, which restyles all that is inside at every move.
    DEFAULT_CSS = """
    Box { height: auto; border: round $border-blurred; border-title-color: $foreground; }
    """

    def __init__(self, heading: Text, *children: Widget, id: str | None = None) -> None:
        super().__init__(*children, id=id)
        self.heading = heading


class Prose(Worded):
    DEFAULT_CSS = "Prose { height: auto; }"

    def __init__(self, text: Text = NOTHING, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.text = text

    def show(self, text: Text) -> None:
        if text != self.text:
            self.text = text
            self.refresh(layout=self.styles.height is None or self.styles.height.is_auto)

    def get_content_height(self, container: object, viewport: object, width: int) -> int:
        return len(wrap(self.read(self.text), width))

    def render(self) -> Content:
        return Content("\n".join(wrap(self.read(self.text), self.size.width)))
