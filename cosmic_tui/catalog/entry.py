"""Draws one entry like a card, as lines of Rich text, for the browser and for printing."""

import re
from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import NamedTuple, get_args

from rich.style import Style
from rich.text import Text

from cosmic_tui.catalog.boxes import BOXES, large_group_cards
from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.decks import LISTS, contents
from cosmic_tui.catalog.links import linked, terms_in
from cosmic_tui.catalog.parts import passages
from cosmic_tui.catalog.schema import (
    BOLD,
    LANGUAGES,
    PRINTED_PHASES,
    Card,
    Kind,
    Language,
    Part,
    Together,
)
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.catalog.win_rates import win_rates

LINK = "entry"  # A link's style holds the id of its entry under this key of its meta.
LISTED = "listed"  # …and this key is true of the links under "See also".
COLUMN_GAP = 3
_ITEM = re.compile(r" *(?:[-・]|\d+\.) +|・")


class Palette(NamedTuple):
    """The default uses a terminal's own sixteen colours."""

    title: Style = Style(bold=True, reverse=True)
    heading: Style = Style(bold=True, color="cyan")
    muted: Style = Style(dim=True)
    timing: Style = Style(bold=True, color="yellow")
    link: Style = Style()
    green: Style = Style(color="green")
    yellow: Style = Style(color="yellow")
    red: Style = Style(color="red")


PRINTED = Palette()


def styled(text: str) -> Text:
    """Card text with its **bold** marks applied. Nothing else in it is markup."""
    if text.count(BOLD) % 2:
        return Text(text)
    return Text.assemble(*((run, "bold" * (n % 2)) for n, run in enumerate(text.split(BOLD))))


def kind_of(card: Card) -> str:
    """The key of its label."""
    return "reference.together" if isinstance(card, Together) else f"reference.kind-{card.kind}"


def render_entry(
    catalog: Catalog,
    card: Card,
    language: Language,
    width: int,
    *,
    ascii: bool = False,
    palette: Palette = PRINTED,
) -> list[Text]:
    sections = _Drawing(Wording(catalog, language), card, width, ascii, palette).sections()
    return [line for section in sections for line in (Text(), *chain(*section))][1:]


def render_side_by_side(
    catalog: Catalog, card: Card, width: int, *, ascii: bool = False, palette: Palette = PRINTED
) -> list[Text]:
    """English on the left and Japanese on the right, each paragraph level with its twin."""
    column = max((width - COLUMN_GAP) // 2, 2)
    english, japanese = (
        _Drawing(Wording(catalog, language), card, column, ascii, palette).sections()
        for language in LANGUAGES
    )
    lines = []
    for left, right in zip(english, japanese, strict=True):
        lines.append(Text())
        if len(left) != len(right):
            left, right = [[*chain(*left)]], [[*chain(*right)]]
        for twins in zip(left, right, strict=True):
            for one, other in zip_longest(*twins, fillvalue=Text()):
                lines.append(Text.assemble(one, " " * (column + COLUMN_GAP - one.cell_len), other))
    return lines[1:]


class _Drawing:
    def __init__(self, say: Wording, card: Card, width: int, ascii: bool, palette: Palette) -> None:
        self.say = say
        self.card = card
        self.width = width
        self.ascii = ascii
        self.rule = "-" if ascii else "─"
        self.palette = palette
        self.met = {card.id}  # A term is a link only the first time.

    def sections(self) -> Iterator[list[list[Text]]]:
        """Each is a list of paragraphs, and a paragraph a list of lines."""
        card, language = self.card, self.say.language
        yield [list(self._head())]
        listed = contents(self.say.catalog, card)
        if listed:
            yield [list(self._deck(listed))]
        for heading, text, part in passages(card):
            timing = self._timing(part) if part else []
            yield [self._heading(heading), *self._prose(text[language]), timing]
        if card.aliens:
            yield [self._heading("reference.line-up-aliens"), self._links(list(card.aliens))]
        for number, ruling in enumerate(card.rulings):
            heading = "" if number else "reference.rulings"
            yield [self._heading(heading), *self._prose(f"- {ruling[language]}")]
        shown = {*card.aliens, *listed}
        if links := [one for one in linked(self.say.catalog, card) if one not in shown]:
            yield [self._heading("reference.see-also"), self._links(links)]
        for member in card.members if isinstance(card, Together) else ():
            drawing = _Drawing(self.say, member, self.width, self.ascii, self.palette)
            yield from drawing.sections()

    def _head(self) -> Iterator[Text]:
        card, language = self.card, self.say.language
        for line in wrap_text(Text(card.name[language]), self.width - 2):
            band = f" {line.plain}{' ' * (self.width - 1 - line.cell_len)}"
            yield Text.assemble((band, self.palette.title))
        if not (isinstance(card, Together) or card.id in LISTS):
            yield from self._row(list(self._facts()), " / ")
        if card.summary:
            yield from wrap_text(Text.assemble((card.summary[language], "italic")), self.width)
        if card.not_with:
            warning = self.say("reference.not-with", aliens=card.not_with)
            yield from wrap_text(Text.assemble((warning, self.palette.red)), self.width)
        if card.kind == "alien" and (record := win_rates().get(card.id)):
            rate, low, high = (round(100 * share) for share in record[1:])
            fared = self.say("reference.win-rate", rate=rate, low=low, high=high, n=record.games)
            yield from wrap_text(Text.assemble((fared, self.palette.muted)), self.width)

    def _deck(self, copies: dict[str, int]) -> Iterator[Text]:
        """A run of names for each kind of card."""
        say, cards = self.say, [self.say.catalog[one] for one in copies]
        for kind in dict.fromkeys(sorted((card.kind for card in cards), key=get_args(Kind).index)):
            label = say(f"reference.kind-{kind}")
            alike = [card for card in cards if card.kind == kind]
            title = say("reference.of-kind", kind=label, n=sum(copies[card.id] for card in alike))
            names = [self._listed(card, label, copies[card.id]) for card in alike]
            yield from self._row([Text.assemble((title, self.palette.heading)), *names], "  ")

    def _listed(self, card: Card, kind: str, copies: int) -> Text:
        """Attack 08 is 08 among the attacks."""
        name = re.sub(rf"^{re.escape(kind)}[ :：]+", "", self.say.card(card.id))
        note = f" [{card.value or 'X'}]" * (card.kind == "tech") + f" (x{copies})" * (copies > 1)
        return Text.assemble((name, self._link(card.id)), (note, self.palette.muted))

    def _link(self, entry: str) -> Style:
        return self.palette.link + Style(meta={LINK: entry, LISTED: True})

    def _facts(self) -> Iterator[Text]:
        card, say = self.card, self.say
        facts = [say(f"reference.kind-{card.kind}"), say(f"reference.set-{card.set}")]
        if card.permanent:
            facts.append(say("reference.permanent"))
        if card.kind == "tech" and card.value:
            facts.append(say("reference.research", n=card.value))
        large_group = large_group_cards(BOXES)[card.id]
        elsewhere = card.reward_copies or large_group
        if card.kind == "token":
            facts.append(say("reference.tokens", n=card.copies))
        elif card.kind not in ("alien", "rule", "line-up") and (card.copies or not elsewhere):
            facts.append(say("reference.copies", n=card.copies))
        if large_group and not card.copies:
            facts.append(say("reference.large-group-copies", n=large_group))
        if card.reward_copies:
            facts.append(say("reference.reward-copies", n=card.reward_copies))
        for box, count in card.more_rewards.items():
            facts.append(say("reference.more-rewards", n=count, box=f"reference.set-{box}"))
        yield from (Text.assemble((fact, self.palette.muted)) for fact in facts)
        if card.alert:
            alert = say(f"reference.alert-{card.alert}")
            yield Text.assemble((alert, getattr(self.palette, card.alert)))

    def _heading(self, key: str) -> list[Text]:
        if not key:
            return []
        lines = wrap_text(Text.assemble((self.say(key), self.palette.heading)), self.width)
        if (rest := self.width - lines[-1].cell_len - 1) > 0:
            lines[-1].append(" " + self.rule * rest, self.palette.muted)
        return lines

    def _prose(self, source: str) -> Iterator[list[Text]]:
        for paragraph in source.strip("\n").split("\n"):
            item = _ITEM.match(paragraph)
            marker = Text(item[0] if item and len(item[0]) < self.width // 2 else "")
            text = styled(paragraph[len(marker) :])
            for start, end, rule in terms_in(self.say.catalog, text.plain):
                if rule not in self.met:
                    self.met.add(rule)
                    text.stylize(self.palette.link + Style(meta={LINK: rule}), start, end)
            first, *rest = wrap_text(text, self.width - marker.cell_len)
            indent = " " * marker.cell_len
            yield [Text.assemble(marker, first), *(Text.assemble(indent, line) for line in rest)]

    def _timing(self, part: Part) -> list[Text]:
        """Who may use it, then the eight phases with its own in brackets."""
        say, palette = self.say, self.palette
        who = [say(f"reference.role-{part.role}")]
        if part is self.card.power:
            who.append(say("reference.mandatory" if part.mandatory else "reference.optional"))
        roles = [Text.assemble((word, palette.timing)) for word in who]
        if len(part.phases) == len(PRINTED_PHASES):
            anytime = Text.assemble((f"[{say('reference.any-phase')}]", palette.timing))
            return self._row([*roles, anytime], " / ")
        for other_phases in ("term.{}", "reference.short-{}"):
            bar = [
                Text.assemble((f"[{say(f'term.{phase}')}]", palette.timing))
                if phase in part.phases
                else Text.assemble((say(other_phases.format(phase)), palette.muted))
                for phase in PRINTED_PHASES
            ]
            if len(lines := self._row(bar, " ")) == 1:
                break
        return self._row(roles, " / ") + (lines if part.phases else [])

    def _links(self, ids: list[str]) -> list[Text]:
        links = [Text.assemble((self.say.card(one), self._link(one))) for one in ids]
        return self._row(links, " / ")

    def _row(self, items: list[Text], between: str) -> list[Text]:
        """Side by side, breaking between items rather than inside one."""
        lines: list[Text] = []
        for item in items:
            if lines and lines[-1].cell_len + len(between) + item.cell_len <= self.width:
                lines[-1] = Text.assemble(lines[-1], (between, self.palette.muted), item)
            else:
                lines += wrap_text(item, self.width)
        return lines
