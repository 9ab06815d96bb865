"""One side of an encounter: its ships, its cards and its sum, as far as they are revealed."""

from enum import IntEnum

from msgspec.structs import replace
from rich.cells import cell_len
from rich.text import Text
from textual.geometry import Region

from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, Phase, Place, Seat, Side
from cosmic_tui.engine.public.views import CardView, EncounterView, PlayedView, SideView
from cosmic_tui.ui.canvas import BOLD, REVERSE, Canvas, Spot, at_most, cut, join
from cosmic_tui.ui.game import sums
from cosmic_tui.ui.game.card_art import EDGES, card_width, draw_card, short_name
from cosmic_tui.ui.game.panes.board_parts import extras
from cosmic_tui.ui.game.scene import Highlights, Scene

BEFORE_SHIPS = (Phase.REGROUP, Phase.DESTINY, Phase.LAUNCH)


class Stage(IntEnum):
    """How much of a reveal is on show."""

    BACKS = 0
    OFFENSE_CARD = 1
    BOTH_CARDS = 2
    ALL = 3


class Party:
    def __init__(
        self,
        scene: Scene,
        highlights: Highlights,
        encounter: EncounterView,
        name: Side,
        stage: Stage,
    ) -> None:
        self.scene, self.name = scene, name
        self.view: SideView = encounter.side(name)
        seat, laid = self.view.leader, scene.frame.laid
        if seat is not None and seat in laid and not any(each.main for each in self.view.cards):
            chosen = PlayedView(seat, True, CardView(laid[seat]), False, None, None, None)
            self.view = replace(self.view, cards=[*self.view.cards, chosen])
        self.spot, self.planet = Spot("side", name), encounter.planet
        self.turned = stage >= (Stage.OFFENSE_CARD if name == OFFENSE else Stage.BOTH_CARDS)
        self.itemised = False
        self.summed = stage is Stage.ALL
        self.ahead = self.summed and (encounter.outcome or encounter.standing) == name
        self.eyed = self.spot in highlights.cursor
        self.leader = Text() if self.view.leader is None else scene.who(self.view.leader)
        self.heading = scene.text(name, "muted")
        if self.eyed:
            self.heading = scene.under_cursor(self.heading)
        settled = {*encounter.declined, *encounter.offense.ships, *encounter.defense.ships}
        self.invited = self.view.invited if scene.view.phase is Phase.ALLIANCE else []
        self.invited = [seat for seat in self.invited if seat not in settled]

    def fleets(self, *, drawn: bool) -> list[Text]:
        scene = self.scene
        ships = dict(sorted(self.view.ships.items(), key=lambda s: s[0] != self.view.leader))
        fleets = [
            scene.ships(seat, count, drawn=drawn) + extras(scene, seat, self.post(seat))
            for seat, count in ships.items()
            if count or not drawn
        ]
        return fleets + [scene.inked(f"{scene.letter(seat)}?", "muted") for seat in self.invited]

    def post(self, seat: Seat) -> Place:
        defends = self.name == DEFENSE and seat == self.view.leader
        return self.planet if defends and self.planet else self.name

    def card(self, played: PlayedView) -> CardView:
        return played.card if self.turned else CardView(None, played.card.back)

    def remark(self, played: PlayedView) -> str:
        """Where a card is not what it looks: unturned, claimed to be another, or changed."""
        scene, face = self.scene, played.card.face
        if not self.turned:
            return ""
        if played.claimed and played.claimed != face:
            return f"“{short_name(scene, CardView(played.claimed))}”"
        if not played.revealed:
            return scene.words("screen.unturned") if face else ""
        printed = scene.catalog[face] if face else None
        if played.kind == "attack" and played.value is not None:
            same = printed and (printed.kind, printed.value) == (played.kind, played.value)
            return "" if same else f"→{played.value}"
        if played.kind == "negotiate" and printed and printed.kind != played.kind:
            return f"→{scene.words.card(played.kind)}"
        return ""

    def sum(self, width: int) -> Text:
        """The total always shows, even where its working has to be cut."""
        total = self.view.total
        if not self.summed or total is None:
            return Text()
        ink = self.scene.palette["good"] + REVERSE if self.ahead else BOLD
        result = Text.assemble("= ", (str(total), ink))
        working = sums.formula(self.view.addends, None)
        if working.cell_len + result.cell_len >= width:
            working = Text(working.plain.replace(" ", ""))
        return join(" ", [cut(working, width - result.cell_len - 1), result])

    def bracketed(self, played: PlayedView, *, roomy: bool) -> Text:
        """[Morph → 10], so that what it counts as is not read as part of the sum."""
        name, remark = short_name(self.scene, self.card(played)), self.remark(played)
        if not remark.startswith("→"):
            return join(" " * roomy, [Text.assemble("[", name, "]"), Text(remark)])
        return Text.assemble("[", name, " → " if roomy else "→", remark[1:], "]")

    def in_brief(self, width: int) -> Text:
        cards = join("", (self.bracketed(played, roomy=False) for played in self.view.cards))
        line = cut(join(" ", [join("", self.fleets(drawn=False)) or self.leader, cards]), width)
        return self.scene.under_cursor(line) if self.eyed else line

    def write(self, canvas: Canvas, rows: int) -> None:
        y = canvas.height
        left = canvas.put(0, y, self.heading) + 1
        room = canvas.width - left
        cards = join("", (self.bracketed(played, roomy=rows > 1) for played in self.view.cards))
        if self.scene.view.phase is Phase.PLANNING and not self.view.cards:
            cards = self.scene.text("choosing", "muted")
        fleets = self.fleets(drawn=False)
        if self.scene.view.phase in BEFORE_SHIPS and not any(self.view.ships.values()):
            fleets = [self.leader] if rows == 1 else []
        if rows > 1:
            ships = join(" ", self.fleets(drawn=True))
            if ships.cell_len + self.leader.cell_len >= room:
                ships = join(" ", fleets)
            canvas.put(left, y, cut(join(" ", [self.leader, ships]), room))
            canvas.put(left, y + 1, join(" ", [cards, self.sum(room - cards.cell_len - 1)]))
        else:
            line = join(" ", [*fleets, cards])
            if line.cell_len + self.sum(room).cell_len >= room:
                line = cut(join(" ", [join("", fleets), cards]), room - 9 * self.summed)
            canvas.put(left, y, join(" ", [line, self.sum(room - line.cell_len - 1)]))
        canvas.spots[self.spot] = Region(0, y, canvas.width, rows)

    def draw(self, canvas: Canvas, at: Region, card_rows: int) -> None:
        """Its cards towards the middle, its ships outside them, and its sum below."""
        scene = self.scene
        canvas.spots[self.spot] = at
        mirrored = self.name == DEFENSE
        used, unfitted = 0, []
        for played in sorted(self.view.cards, key=lambda played: not played.main):
            card = self.card(played)
            width = max(card_width(scene, card, card_rows), cell_len(self.remark(played)) + 2)
            if used and at.width - used - width < 10:
                unfitted.append(Text.assemble("[", short_name(scene, card), "]"))
                continue
            x = at.x + used if mirrored else at.right - used - width
            place = Region(x, 0, width, card_rows)
            draw_card(canvas, scene, place, card, note=self.remark(played))
            used += width
        if not used:
            used = 9
            place = Region(at.x if mirrored else at.right - used, 0, used, card_rows)
            canvas.box(place, EDGES["grey"], scene.palette["faint"])
        x, room = at.x + (used + 1) * mirrored, at.width - used - 1
        canvas.put(x, 0, cut(join(" ", [self.heading, self.leader]), room))
        for drawn in (True, False):
            lines = wrap_text(join(" ", [*self.fleets(drawn=drawn), *unfitted]), room)
            if len(lines) < card_rows:
                break
        items = [
            cut(join(" ", [sums.formula([addend], None), scene.say(addend.label, "muted")]), room)
            for addend in (self.view.addends if self.sum(room) else ())
        ]
        if len(lines) + len(items) < card_rows:
            lines += items
            self.itemised = True
        canvas.lines(x, 1, lines[: card_rows - 1])

    def draw_sum(self, canvas: Canvas, at: Region) -> None:
        if total := self.sum(at.width):
            words = wrap_text(sums.itemised(self.scene, self.view.addends), at.width)
            words = [] if self.itemised else at_most(words, at.height - 1, at.width)
            for row, line in enumerate([total, *words][: at.height], at.y):
                canvas.centre(at.x, row, at.width, line)
