"""A deal among three or more: a table of who gives and gets what, and a page for each row."""

from collections import Counter
from collections.abc import Iterator

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.decisions import Term, parse_term
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import Ask
from cosmic_tui.ui.canvas import BOLD, Canvas, Spot, cut, join
from cosmic_tui.ui.game.card_art import copies
from cosmic_tui.ui.game.forms.deal import ACCEPT, OFFER, REFUSE, WAIT, Deal
from cosmic_tui.ui.game.forms.form import Desk, Item, button, strong
from cosmic_tui.ui.game.scene import Highlights, Scene
from cosmic_tui.ui.game.terms import scores_after, terms_in_words

ROW, GIVER, BACK = "row-", "giver-", "back"
WIDEST_NAME = 10
SCORE_CELLS = 7
PAGE_ROWS = 8


class Council(Deal):
    HELP = "council"
    KEPT_FOOT = 2

    def __init__(self, scene: Scene, desk: Desk, ask: Ask) -> None:
        super().__init__(scene, desk, ask)
        self.taker: Seat | None = None  # whose page is open
        self.giver: Seat = 0  # whose terms are listed on it
        self._showed_offer = False
        if self.talks.terms and not ask.advice:
            self.picks = list(self.talks.terms)  # The offer is read before any other is suggested.

    @property
    def _has_suggestion(self) -> bool:
        return bool(self.start) and not self.changed and sorted(self.start) != sorted(self.picks)

    @property
    def before_the_board(self) -> bool:
        """The table has the scores. On a page, planets are chosen from the board."""
        return self.taker is None

    @property
    def shows_offer(self) -> bool:
        """The one on the table, and not this player's own terms."""
        return bool(self.talks.terms) and (self.at in (ACCEPT, WAIT) or not self.changed)

    @property
    def shown(self) -> list[str]:
        return self.talks.terms if self.shows_offer else self.picks

    def needs(self, width: int) -> int:
        if self.taker is not None:
            return PAGE_ROWS
        return self.body(width, Highlights()).height + self.KEPT_FOOT

    def title(self) -> Text:
        title = self.scene.text("council", n=len(self.decision.parties))
        return self.scene.for_seat(self.decision.seat, title)

    def lead(self) -> list[Text]:
        return self._absences()

    def list_items(self) -> Iterator[Item]:
        scene, parties = self.scene, sorted(self.decision.parties)
        if self.taker is None:
            yield from self._buttons()
            for seat in parties:
                yield Item(f"{ROW}{seat}", cut(scene.who(seat), WIDEST_NAME), listed=False)
            return
        yield Item(BACK, strong(scene.text("council-back")))
        heading: Text | None = scene.text("council-from", who=self.taker)
        for seat in parties:
            if seat != self.taker:
                name = cut(scene.who(seat), WIDEST_NAME)
                yield Item(f"{GIVER}{seat}", name, (Spot("seat", seat),), heading=heading)
                heading = None
        heading = scene.text("gives", giver=self.giver, taker=self.taker)
        yield from self._terms(self.giver, self.taker, heading)

    def caption(self, item: Item) -> Text:
        if item.id.startswith(GIVER):
            pair = int(item.id.removeprefix(GIVER)), self.taker
            if any((term.giver, term.taker) == pair for term in map(parse_term, self.picks)):
                return self.scene.inked("✓", "good", BOLD) + item.label
        return super().caption(item)

    def activate(self, item_id: str) -> None:
        if item_id.startswith(ROW):
            self.taker = int(item_id.removeprefix(ROW))
            givers = [t.giver for t in map(parse_term, self.picks) if t.taker == self.taker]
            others = [seat for seat in sorted(self.decision.parties) if seat != self.taker]
            self._list_from([*givers, *others][0])
        elif item_id.startswith(GIVER):
            self._list_from(int(item_id.removeprefix(GIVER)))
            self.at = next((each for each in self.items if ":" in each), item_id)
        elif item_id == OFFER and self._has_suggestion:
            self.picks = list(self.start)
        elif item_id == BACK:
            self.at, self.taker = f"{ROW}{self.taker}", None
            self.relist()
        else:
            super().activate(item_id)

    def press(self, key: str) -> bool:
        if key == "down" and self.at.startswith(GIVER):
            self.activate(self.at)
            return True
        was_on_term, known = ":" in self.at, super().press(key)
        if self.at.startswith(GIVER):
            # Coming up from the terms, the cursor finds the giver whose terms they are.
            self._list_from(self.giver if was_on_term else int(self.at.removeprefix(GIVER)))
        return known

    def _list_from(self, giver: Seat) -> None:
        self.giver, self.at = giver, f"{GIVER}{giver}"
        self.relist()

    def foot(self) -> list[Text]:
        scene = self.scene
        if self.at == REFUSE:
            return super().foot()
        notes = [*self._hint(), *self._victory(self.shown), *self._about_colony()]
        if self.picks and not self.shows_offer and not self._is_legal(self.picks):
            notes.append(scene.say(message("table.bad-terms"), "warning"))
        seat = int(self.at.removeprefix(ROW)) if self.at.startswith(ROW) else self.taker
        if seat is not None:
            terms = [(pick, parse_term(pick)) for pick in self.shown]
            theirs = [pick for pick, term in terms if seat in (term.giver, term.taker)]
            return [*notes, terms_in_words(scene, theirs)]
        if self.talks.by is not None and self.talks.terms and not self.shows_offer:
            return [*notes, scene.text("council-other-offer", "muted", who=self.talks.by)]
        if self.at == OFFER and self._has_suggestion:
            return [*notes, scene.text("council-suggest", "muted")]
        return [*notes, scene.text("council-how", "muted")]

    def body(self, width: int, highlights: Highlights) -> Canvas:
        if self.shows_offer != self._showed_offer:
            self._showed_offer, self._laid_out = self.shows_offer, None
        canvas, here = super().body(width, highlights), self.current
        if here and not here.listed and here.spot in highlights.cursor:
            canvas.put(*canvas.spots[here.spot].offset, button(self.scene, here.label, chosen=True))
        return canvas

    def _place(self, item: Item) -> Region:
        return self.desk.locate(item.spot) or Region()

    def _lay_out(self, width: int) -> Canvas:
        canvas = super()._lay_out(width)
        if self.taker is None:
            self._draw_table(canvas)
        return canvas

    def _draw_table(self, canvas: Canvas) -> None:
        scene, y = self.scene, canvas.height
        rows = {int(i.id.removeprefix(ROW)): i for i in self.items.values() if not i.listed}
        score_at = 1 + max(item.label.cell_len for item in rows.values()) + 3
        gives_at = max(score_at + SCORE_CELLS, min(self._whose().cell_len + 1, canvas.width // 3))
        room = (canvas.width - gives_at) // 2
        canvas.put(0, y, cut(self._whose(), gives_at - 1))
        canvas.put(gives_at, y, scene.text("council-gives", "muted"))
        canvas.put(gives_at + room, y, scene.text("council-gets", "muted"))
        terms, after = Counter(map(parse_term, self.shown)), scores_after(scene, self.shown)
        for y, (seat, item) in enumerate(rows.items(), canvas.height):
            if self.shows_offer and seat in self.talks.accepted:
                canvas.put(0, y, scene.inked("✓", "good", BOLD))
            canvas.put(1, y, button(scene, item.label, chosen=False))
            canvas.spots[item.spot] = Region(1, y, canvas.width - 1, 1)
            canvas.put(score_at, y, self._standing(seat, after))
            given = {term: n for term, n in terms.items() if term.giver == seat}
            taken = {term: n for term, n in terms.items() if term.taker == seat}
            canvas.put(gives_at, y, self._cell(given, seat, room - 1))
            canvas.put(gives_at + room, y, self._cell(taken, seat, room))

    def _whose(self) -> Text:
        if self.shows_offer and self.talks.by is not None:
            whose = self.scene.text("offer-by", "muted", who=self.talks.by)
        else:
            suggested = self.picks and self.picks == self.start
            whose = self.scene.text("council-suggested" if suggested else "draft", "accent")
        whose.rstrip()
        return whose

    def _cell(self, terms: dict[Term, int], seat: Seat, room: int) -> Text:
        """As fully as it fits: with names, with letters, or counted."""
        scene = self.scene
        for by_name in (True, False):
            told = join(scene.comma, (self._gift(*each, seat, by_name) for each in terms.items()))
            if told.cell_len <= room:
                return told or scene.inked("-", "muted")
        counts: Counter[str] = Counter()
        for term, n in terms.items():
            counts[term.kind.removeprefix("any-")] += n if "card" in term.kind else 1
        counted = (scene.text(f"council-{kind}", n=n) for kind, n in counts.items())
        return cut(join(scene.comma, counted), room)

    def _gift(self, term: Term, n: int, seat: Seat, by_name: bool) -> Text:
        scene, gives = self.scene, term.giver == seat
        if term.kind == "colony":
            what = self._label(term) + ("" if gives else f" ▲{n}")
        elif term.kind == "any-card":
            what = scene.text("council-card", n=n)
        else:
            what = scene.card(term.what) + (copies(n) if n > 1 else "")
        other, arrow = (term.taker, "→") if gives else (term.giver, "←")
        if by_name:
            return what + scene.inked(f" {arrow} ", "muted") + scene.who(other)
        return what + scene.inked(arrow, "muted") + Text(scene.letter(other), scene.ink(other))
