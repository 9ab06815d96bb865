"""What a newcomer must be able to read off the screen."""

from itertools import product

import pytest
from msgspec.structs import replace
from textual.geometry import Region

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.views import CardView, MarkView
from cosmic_tui.table import protocol as p
from cosmic_tui.ui.canvas import Canvas
from cosmic_tui.ui.game import tabletop
from cosmic_tui.ui.game.card_art import card_width, draw_card
from cosmic_tui.ui.game.panes import bars
from cosmic_tui.ui.game.scene import Scene
from cosmic_tui.ui.palette import DARK
from tests.ui.game import frames
from tests.ui.game.driver import opened

FOUR = ["R2 R3G1 R2 R4 R1", "B4 B3 B4 Y2R2 B1", "G4 G2B1 G3 G2 G1R2", "Y3B2 Y4 Y1 Y4 Y3"]
SWAP = ["colony:0:1:red-1", "colony:1:0:blue-1"]


def quiet(frame, **prompt):
    """Without the hazard's banner."""
    return replace(frame, events=[], prompt=replace(frame.prompt, **prompt))


def scoring(seen, *scores):
    players = [
        replace(each, score=n, needs=seen.goal - n)
        for each, n in zip(seen.players, scores, strict=True)
    ]
    near = [each.seat for each in players if each.needs <= 1]
    planets = [
        replace(at, winners=[seat for seat in near if seat != at.system and not at.ships[seat]])
        for at in seen.planets
    ]
    return replace(seen, players=players, planets=planets)


def question(screen):
    """The question pane's words, as one line."""
    rows = [line.strip("┃│ ") for line in screen.lines[screen.game.top.question.place.y : -1]]
    return " ".join(" ".join(rows).split())


async def test_a_deal_says_what_it_does_to_each_score():
    frame = quiet(frames.dealing(seen=frames.view(FOUR)), cursor=SWAP)
    async with opened() as screen:
        await screen.show(frame)
        offer, draft = question(screen).split("Suggested, not sent.")
        assert "Score: Red 2→3/5, Blue 2/5" in offer and "Score: Red 2→3/5, Blue 2→3/5" in draft
        await screen.go_to("colony:0:1:red-2")
        assert "A colony on Red 2 scores 1 for Blue" in question(screen)
        await screen.go_to("colony:0:1:blue-4")
        await screen.press("enter")
        assert "Blue's own system, so a colony there scores nothing" in question(screen)
        assert "Your terms." in question(screen) and "Blue 2→3" not in question(screen)


@pytest.mark.parametrize(
    ("scores", "words"),
    [
        ((2, 4), "Careful: this deal wins the game for Blue, and you lose."),
        ((4, 2), "This deal wins the game for Red."),
        ((4, 4), "This deal wins the game for Red, Blue."),
    ],
)
async def test_a_deal_that_ends_the_game_says_so(scores, words):
    seen = scoring(frames.view(FOUR), *scores, 0, 0)
    async with opened() as screen:
        await screen.show(quiet(frames.dealing(seen=seen), cursor=SWAP))
        assert words in question(screen)


@pytest.mark.parametrize(
    ("language", "rows"),
    [("en", ["Blue gives Red:", "Red gives Blue:"]), ("ja", ["青から赤へ：", "赤から青へ："])],
)
async def test_both_rows_of_a_deal_and_its_hint_show_beside_a_coach_at_80x24(language, rows):
    advice = p.Advice(SWAP, message("table.advice-offer"))
    frame = quiet(frames.dealing(seen=frames.view(FOUR)), advice=advice)
    long = replace(frame.talks, terms=[*SWAP, "any-card:1:0:"])
    async with opened(language=language) as screen:
        await screen.show(replace(frame, talks=long))
        screen.game.coach(message("learn.ask-deal"))
        await screen.settle()
        assert all(any(line[2:].startswith(row) for line in screen.lines) for row in rows)
        assert screen.game.scene.say(advice.reason).plain in screen.text
        assert sum("/5" in line for line in screen.lines[:7]) == 4


@pytest.mark.parametrize(
    ("mine", "words"), [(3, "wins the game for Blue"), (4, "Red, Blue win the game together")]
)
async def test_an_ally_is_told_whether_it_would_share_the_victory(mine, words):
    seen = scoring(frames.view(), mine, 4, 0, 0, 0)
    offense = replace(seen.encounter.offense, leader=1)
    seen = replace(seen, encounter=replace(seen.encounter, planet="green-1", offense=offense))
    options = [Option("offense", message("option.player", who=1), seat=1)]
    asked = frames.ask("one", message("ask.ally", at="green-1"), options, ["offense"])
    async with opened() as screen:
        await screen.show(frames.frame(seen, asked))
        assert words in question(screen) and ("Careful" in screen.text) == (mine == 3)


@pytest.mark.parametrize(
    ("winners", "mine", "cheered"), [([0, 1], [0], True), ([1], [0], False), ([0], [0, 1], False)]
)
async def test_the_ending_says_you_win_to_a_winner(winners, mine, cheered):
    over = frames.over()
    async with opened() as screen:
        await screen.show(replace(over, mine=mine, view=replace(over.view, winners=winners)))
        assert ("You win!" in question(screen)) == cheered


def tied(face="attack-40", **counts_as):
    frame = frames.revealed()
    encounter = frame.view.encounter
    played = replace(encounter.defense.cards[0], card=CardView(face, face_up=True), **counts_as)
    defense = replace(encounter.defense, cards=[played], total=encounter.offense.total)
    return quiet(
        replace(frame, view=replace(frame.view, encounter=replace(encounter, defense=defense)))
    )


async def test_equal_totals_are_explained_and_a_changed_card_is_kept_apart_from_its_sum():
    async with opened() as screen:
        await screen.show(quiet(frames.revealed()))
        assert "a tie" not in screen.text
        await screen.show(tied("morph", value=12))
        assert "The defense wins a tie" in screen.text and "[Morph → 12] " in screen.text


async def test_words_are_not_cut_where_there_is_room():
    async with opened(size=(120, 40)) as screen:
        await screen.show(tied(kind="negotiate"))
        assert "→Negotiate" in screen.text and "Ships multiply its…" not in screen.text
    async with opened() as screen:
        seen = replace(frames.view(), hazards=["its-full-of-stars"])
        await screen.show(quiet(frames.planning(seen)))
        assert "It's Full of" in screen.text and "│ warp " in screen.text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_card_of_any_height_shows_its_whole_name(language):
    catalog = built_in()
    scene = Scene(frames.planning(), catalog, language, DARK)
    for card, rows in product(catalog.of_kind("negotiate", "artifact", "flare"), (3, 4, 5, 7)):
        canvas = Canvas(card_width(scene, CardView(card.id), rows))
        draw_card(canvas, scene, Region(0, 0, canvas.width, rows), CardView(card.id))
        face = "".join(glyph for row in canvas.rows[1:-1] for glyph, _ in row[1:-1])
        name = catalog[card.alien or card.id].name[language].replace("・", "")
        assert "".join(face.split()) == "".join(name.split())


async def test_an_effect_on_planets_is_told_once_and_names_them():
    label = message("option.card", card="lunar-cannon")
    marks = [MarkView("lunar-cannon", label, None, at) for at in ("red-1", "red-2")]
    for size in ((80, 24), (120, 40)):
        async with opened(size=size) as screen:
            await screen.show(quiet(frames.planning(replace(frames.view(), marks=marks))))
            assert "Red 1, Red 2: Lunar Cannon" in screen.text


async def test_a_hazards_effect_on_a_player_names_the_player():
    mark = MarkView("meteor-storm", message("screen.zapped"), 2, None)
    async with opened() as screen:
        await screen.show(quiet(frames.planning(replace(frames.view(), marks=[mark]))))
        assert any(line.endswith("│ Green zapped     │") for line in screen.lines)


async def test_the_log_shows_no_tail_of_an_entry():
    async with opened() as screen:
        long = message("log.commit", who=4, side="offense", n=2)
        events = [Event(long), Event(message("log.declines", who=2))]
        await screen.show(replace(frames.planning(frames.view(frames.CROWDED)), events=events))
        assert "Green stays out" in screen.text and " 2 ships" not in screen.text


async def test_the_coach_waits_for_the_sums(monkeypatch):
    monkeypatch.setitem(tabletop.STAGE_SECONDS, "normal", 600)
    async with opened(motion=True) as screen:
        await screen.show(frames.planning(), frames.revealed())
        screen.game.coach(message("learn.first-reinforcement"))
        await screen.settle()
        place = screen.game.top.question.place
        assert "Not quite enough" not in screen.text
        await screen.press("backspace")
        assert "Not quite enough" in screen.text and screen.game.top.question.place == place


async def test_the_longest_wait_of_a_reveal_is_between_the_two_cards(monkeypatch):
    waits = []
    async with opened(motion=True) as screen:
        top = screen.game.top
        await screen.show(quiet(frames.planning()))
        monkeypatch.setattr(top, "after", lambda _, seconds, then: waits.append((seconds, then)))
        await screen.show(replace(frames.revealed(), events=frames.revealed().events[-2:]))
        for _, then in waits:  # Each adds the next.
            then()
        before, between, after = (seconds for seconds, _ in waits)
        assert between >= 0.8 > max(before, after) and not top.revealing


async def test_a_narrow_screen_tells_each_line_once_while_play_goes_on():
    async with opened() as screen:
        await screen.show(frames.frame(frames.view(), p.Waiting(hurry=True)))
        await screen.press("backspace")
        for line in ("Purple joins the offense", "Green stays out", "Red launches 3 ships"):
            assert screen.text.count(line) == 1, screen.text


async def test_enter_under_a_banner_chooses_or_else_changes_nothing():
    async with opened(guarded=True) as screen:
        screen.game.guard.clock = lambda: 0
        await screen.show(quiet(frames.frame(frames.view(), p.Waiting(hurry=True))))
        await screen.show(frames.planning())
        await screen.press("enter")  # It was meant to hurry.
        assert "HAZARD:" in screen.text and not screen.sent
        screen.game.guard.clock = lambda: 1
        await screen.press("enter")
        assert "HAZARD:" not in screen.text and screen.sent == [p.Pick(1, ["attack-12"])]


async def test_a_running_clock_counts_down_by_itself_and_stops_at_nought(monkeypatch):
    class Time:
        now = 0

        def monotonic():
            return Time.now

    monkeypatch.setattr(bars, "time", Time)
    monkeypatch.setattr(tabletop, "time", Time)
    async with opened() as screen:
        await screen.show(replace(frames.planning(), clock=p.Clock("turn", 65)))
        assert "1:05" in screen.lines[0]
        Time.now = 7
        await screen.until(lambda: "0:58" in screen.lines[0])
        Time.now = 99
        await screen.press("right")
        assert "0:00" in screen.lines[0]


async def test_a_screens_own_key_is_listed_once():
    keys = [("q", message("screen.key-leave"))]
    async with opened(size=(250, 70), screen={"keys": keys}) as screen:
        await screen.show(frames.frame(frames.view(), p.Waiting(), mine=[]))
        assert screen.lines[-1].count("q leave") == 1
