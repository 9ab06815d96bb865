"""The deal form: the offer on the table, and the terms from which to make another."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from rich.text import Text

from cosmic_tui.catalog.schema import HAND_CARDS
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.engine.public.decisions import FAILURE_COST, Term, parse_term
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.public.views import CardView
from cosmic_tui.table.protocol import Accept, Ask, Lend, Offer, Refuse, Talks
from cosmic_tui.ui.canvas import BOLD, DOT, Spot, join
from cosmic_tui.ui.game import stations
from cosmic_tui.ui.game.card_art import copies, short_name
from cosmic_tui.ui.game.forms.form import Desk, Item, strong
from cosmic_tui.ui.game.forms.question import Question
from cosmic_tui.ui.game.forms.table import lendable
from cosmic_tui.ui.game.hints import KeyHint, hint
from cosmic_tui.ui.game.scene import Scene
from cosmic_tui.ui.game.terms import (
    even_terms,
    scores,
    scores_after,
    terms_in_words,
    winners_by,
)

ACCEPT, OFFER, WAIT, REFUSE, CLEAR, NAME = "accept", "offer", "wait", "refuse", "clear", "name:"
LEND = "lend"


class Deal(Question):
    HELP = "deal"
    LARGE = True
    KEPT_FOOT = 3

    def __init__(self, scene: Scene, desk: Desk, ask: Ask) -> None:
        super().__init__(scene, desk, ask)
        # A public screen gets no advice, and an offer made there was agreed aloud.
        agreed = scene.view.seat is None and self.talks.terms
        if not (self.start or agreed or ask.advice):
            # A stray Enter must not end the talks, so there is always something to offer.
            self.start = even_terms(scene, self.decision)
        self.picks = list(self.start or self.talks.terms)
        self.named = [pick for pick in (*self.picks, *self.talks.terms) if pick not in self.options]
        self.at = self._main_button() if self.start or agreed else REFUSE
        if self.decision.seat in self.talks.accepted and not self.talks.remark:
            self.picks, self.at = list(self.talks.terms), WAIT

    @property
    def talks(self) -> Talks:
        return self.scene.frame.talks or Talks(list(self.decision.parties), 0, None, [], [])

    @property
    def changed(self) -> bool:
        return sorted(self.picks) != sorted(self.talks.terms)

    def _main_button(self) -> str:
        if self.changed or not self.talks.terms:
            return OFFER
        return WAIT if self.decision.seat in self.talks.accepted else ACCEPT

    def needs(self, width: int) -> int:
        return min(max(6, 2 + sum(len(wrap_text(line, width)) for line in self.lead())), 7)

    def keys(self) -> list[KeyHint]:
        return [hint("Enter", "tick" if ":" in self.at else "choose"), hint("←→↑↓", "move")]

    def lead(self) -> list[Text]:
        scene, talks, lines = self.scene, self.talks, self._absences()
        if talks.by is None or not talks.terms:
            return lines
        offer = scene.text("offer-by", "muted", who=talks.by) + self._spelled_out(talks.terms)
        return [*lines, offer]

    def _absences(self) -> list[Text]:
        seats = self.scene.frame.seats
        absent = [seat for seat in self.talks.parties if seats[seat].away and not seats[seat].lent]
        return [self.scene.text("deal-absent", "warning", who=absent)] if absent else []

    def subtitle(self) -> Text:
        remark = self.talks.remark
        return self.scene.say(remark, "other") if remark else super().subtitle()

    def foot(self) -> list[Text]:
        scene = self.scene
        notes = self._hint()
        if self.at == REFUSE:
            return [*notes, scene.text("refusal-costs", "warning", n=FAILURE_COST)]
        notes += self._victory(self.talks.terms if self.at == ACCEPT else self.picks)
        about = self._about_colony()
        if self.at == ACCEPT or not self.changed:
            return notes + about + ([] if self.picks else [scene.text("draft-empty", "muted")])
        if not self._is_legal(self.picks):
            notes.append(scene.say(message("table.bad-terms"), "warning"))
        whose = "suggested" if self.picks and self.picks == self.start else "draft"
        return [*notes, scene.text(whose, "accent") + self._spelled_out(self.picks), *about]

    def _about_colony(self) -> list[Text]:
        if not self.at.startswith("colony:"):
            return []
        term = parse_term(self.at)
        kind = "colony-scores" if scores(self.scene, term) else "colony-at-home"
        return [self.scene.text(kind, at=term.what, who=term.taker)]

    def _standing(self, seat: Seat, after: dict[Seat, int]) -> Text:
        scene = self.scene
        rise = scene.inked(f"→{after[seat]}", "good", BOLD) if seat in after else ""
        player = scene.view.players[seat]
        return Text.assemble(str(player.score), rise, f"/{player.goal}")

    def _spelled_out(self, terms: list[str]) -> Text:
        """The terms, and what they do to each party's score."""
        scene, after = self.scene, scores_after(self.scene, terms)
        standings = (
            scene.who(seat) + " " + self._standing(seat, after)
            for seat in sorted(self.decision.parties)
        )
        tally = scene.text("deal-scores", "muted") + join(scene.comma, standings)
        return join(DOT, [terms_in_words(scene, terms), tally])

    def _victory(self, terms: list[str]) -> list[Text]:
        scene = self.scene
        winners = winners_by(scene, terms)
        if self.decision.seat in winners:
            return [scene.text("deal-wins", "good", who=winners)]
        return [scene.text("deal-loses", "warning", who=winners)] if winners else []

    def list_items(self) -> Iterator[Item]:
        yield from self._buttons()
        for giver, taker in sorted(
            permutations(self.decision.parties), key=lambda pair: pair[0] == self.decision.seat
        ):
            heading = self.scene.text("gives", giver=giver, taker=taker)
            yield from self._terms(giver, taker, heading)

    def _buttons(self) -> Iterator[Item]:
        scene, me = self.scene, self.decision.seat
        if self.talks.terms:
            waiting = me in self.talks.accepted
            label = scene.text("offer-stands" if waiting else "accept")
            yield Item(WAIT if waiting else ACCEPT, strong(label))
        yield Item(OFFER, strong(scene.text("counter" if self.talks.terms else "offer")))
        yield Item(CLEAR, scene.text("clear"))
        yield Item(REFUSE, scene.text("refuse"))
        if seats := lendable(scene):
            yield Item(LEND, scene.text("lend", who=seats))

    def _terms(self, giver: Seat, taker: Seat, heading: Text | None) -> Iterator[Item]:
        """All that one party could give another."""
        known = map(parse_term, dict.fromkeys([*self.options, *self.named]))
        terms = [term for term in known if (term.giver, term.taker) == (giver, taker)]
        for term in sorted(terms, key=lambda term: term.kind != "colony"):
            yield Item(term.id, self._label(term), self._spots(term), heading=heading)
            heading = None
        if giver != self.decision.seat and Term("any-card", giver, taker).id in self.options:
            yield Item(f"{NAME}{giver}:{taker}", self.scene.text("name-a-card"))

    def _label(self, term: Term) -> Text:
        match term.kind:
            case "colony":
                return self.scene.text("place", at=term.what)
            case "any-card":
                return self.scene.text("any-card")
            case "station":
                return self.scene.inked(stations.SIGN, "other") + self.scene.card(term.what)
            case "card":
                return short_name(self.scene, CardView(term.what))
        option = self.options.get(term.id)
        return self.scene.say(option.label) if option else self.scene.card(term.what)

    def _spots(self, term: Term) -> tuple[Spot, ...]:
        if term.kind == "colony":
            return (Spot("place", term.what),)
        held = term.kind == "card" and term.giver == self.scene.view.seat
        return (Spot("hand" if held else "card", term.what),) if term.what else ()

    def caption(self, item: Item) -> Text:
        count = self.picks.count(item.id)
        if not count:
            return item.label
        many = f"▲{count}" if item.id.startswith("colony") else copies(count)
        return self.scene.inked("✓", "good", BOLD) + item.label + f" {many}"

    def picked(self) -> dict[Spot, int]:
        return Counter(spot for pick in self.picks for spot in self._spots(parse_term(pick)))

    def activate(self, item_id: str) -> None:
        asked = self.decision.id
        if item_id == ACCEPT:
            self.desk.send(Accept(asked, self.talks.number))
        elif item_id == REFUSE:
            self.desk.send(Refuse(asked))
        elif item_id == LEND:
            self.desk.send(Lend(lendable(self.scene)[0]))
        elif item_id == CLEAR:
            self.picks = []
        elif item_id == OFFER:
            if self.picks and self._is_legal(self.picks):
                self.desk.send(Offer(asked, self.picks))
        elif item_id.startswith(NAME):
            giver, taker = map(int, item_id.split(":")[1:])
            held = [self.scene.catalog[card] for card in self.scene.frame.nameable]
            held.sort(key=lambda card: (HAND_CARDS.index(card.kind), card.value))
            cards = [card.id for card in held]
            self.desk.find_card(cards, lambda card: self._name(Term("card", giver, taker, card)))
        elif item_id != WAIT:
            self._add(item_id)

    def is_final(self, item_id: str) -> bool:
        return item_id in (ACCEPT, REFUSE)

    def press(self, key: str) -> bool:
        if key in ("backspace", "minus") and self.at in self.picks:
            self.picks.remove(self.at)
            return True
        known = super().press(key)
        if key in ("up", "down") and self.at in (CLEAR, REFUSE):
            self.at = self._main_button()
        return known

    def _name(self, term: Term) -> None:
        self.named.append(term.id)
        self.relist()
        self.at = term.id
        self._add(term.id)

    def _add(self, pick: str) -> None:
        """One more of this term, or, past its limit, none. A colony too many ousts the oldest."""
        term = parse_term(pick)
        rivals = [
            other
            for other in dict.fromkeys(reversed(self.picks))
            if other != pick
            and term.kind == "colony"
            and (parse_term(other).kind, parse_term(other).taker) == ("colony", term.taker)
        ]
        kept = [other for other in self.picks if other not in rivals[self.decision.colonies - 1 :]]
        limit = self.options[pick].limit if pick in self.options else 1
        more = [*kept, pick]
        self.picks = more if more.count(pick) <= limit else [p for p in kept if p != pick]

    def _is_legal(self, terms: list[str]) -> bool:
        """On a shared keyboard's public screen, only the table can vouch for a named card."""
        if self.scene.view.seat is None:
            terms = [
                Term("any-card", term.giver, term.taker).id if term.kind == "card" else term.id
                for term in map(parse_term, terms)
            ]
        return self.decision.allows(terms)
