import pytest
from msgspec.structs import replace
from rich.cells import cell_len
from rich.color import Color
from textual.geometry import Region, Size

from cosmic_tui.catalog.wording import message
from cosmic_tui.engine.events import Event
from cosmic_tui.engine.terms import COLOURS
from cosmic_tui.table import protocol as p
from cosmic_tui.ui import palette
from cosmic_tui.ui.game import layout, tabletop
from tests.ui.game import frames
from tests.ui.game.driver import opened

TITLES = {
    "en": ["Hand", "Colonies", "Warp", "Hazard", "Log", "Encounter", "[Planning]", "Choose your"],
    "ja": ["手札", "コロニー", "ワープ", "ハザード", "ログ", "遭遇", "[計画]", "遭遇カード"],
}


def styles(screen):
    strips = screen.app.screen._compositor.render_strips()
    return [part for strip in strips for part in strip if part.style]


def with_players(count):
    letters = "RBGYPKOW"[:count]
    systems = [
        f"{a}3{b}1 {a}4 {a}2{b}2 {a}4 {a}4" for a, b in zip(letters, letters[1:] + "R", strict=True)
    ]
    frame = frames.planning(frames.view(systems))
    return replace(frame, prompt=replace(frame.prompt, previews={}), events=[Event(frames.LOG[0])])


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_whole_table_shows_at_80x24(language):
    async with opened(language=language) as screen:
        for frame in [*map(with_players, range(3, 9)), frames.planning(frames.crowded())]:
            await screen.show(frame)
            await screen.press("backspace")
            assert all(title in screen.text for title in TITLES[language])
            assert all(cell_len(line) == 80 for line in screen.lines)
            board = screen.game.top.colonies
            assert board.picture.body.height <= board.inner.height
            assert {spot.key for spot in board.spots} >= {each.id for each in frame.view.planets}


def test_panes_tile_every_window():
    panes = ("phases", "colonies", "hazard", "warp", "encounter", "log", "hand", "question", "keys")
    for width in (80, 97, 109, 110, 120, 160, 250):
        for height in range(24, 71):
            for players, hand, question in ((3, 1, 2), (5, 2, 6), (8, 9, 40)):
                wishes = layout.Wishes(players, players, hand, question, question + 2, 9, False)
                regions = [layout.arrange(Size(width, height), wishes)[name] for name in panes]
                assert sum(region.area for region in regions) == width * height
                assert Region.from_union(regions) == Region(0, 0, width, height)
                assert min(region.height for region in regions[1:-1]) >= 3


async def test_a_large_window_draws_planets_and_cards():
    async with opened(size=(250, 70)) as screen:
        for players in (3, 8):
            await screen.show(with_players(players))
            assert "▀" in screen.text and "R▲▲▲▲" in screen.text and "─Attack─" in screen.text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_ascii_mode_paints_nothing_else(size):
    async with opened(size=size) as screen:
        await screen.show(frames.planning())
        screen.app.ascii = True
        for frame in (frames.revealed(frames.crowded()), frames.aiming(), frames.over()):
            await screen.show(frame)
            assert screen.text.replace("日本語", "").isascii()
        await screen.press("question_mark")
        assert screen.text.replace("日本語に切り替える", "").replace("日本語", "").isascii()


async def test_no_color_leaves_letters_and_a_reversed_cursor(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with opened() as screen:
        await screen.show(frames.planning())
        parts = styles(screen)
        colours = [colour for part in parts for colour in (part.style.color, part.style.bgcolor)]
        assert all(colour is None or colour.is_default for colour in colours)
        assert any("▸12◂" in part.text and part.style.reverse for part in parts)
        assert "R3 G1" in screen.text


@pytest.mark.parametrize(
    ("inks", "ground", "system"),
    [
        (palette.DARK, "#080808", 2),
        (palette.LIGHT, "#ffffff", 2),
        (palette.DARK_16, "#080808", 1),
        (palette.LIGHT_16, "#ffffff", 1),
    ],
)
def test_every_fleet_is_distinct_and_stands_out(inks, ground, system):
    def shown(colour):
        return (colour or Color.parse(ground)).downgrade(system).get_truecolor()

    pairs = [(shown(inks[name].color), shown(inks[name].bgcolor)) for name in COLOURS]
    assert len(set(pairs)) == len(COLOURS)
    assert all(max(abs(a - b) for a, b in zip(*pair, strict=True)) > 100 for pair in pairs)


async def test_a_small_window_gets_a_notice_and_the_game_comes_back():
    async with opened() as screen:
        await screen.show(frames.planning())
        for size in ((60, 20), (1, 1), (79, 40)):
            await screen.pilot.resize_terminal(*size)
            await screen.show(frames.revealed())
        await screen.press("enter")
        assert "at least 80x24" in screen.text and not screen.sent
        await screen.pilot.resize_terminal(80, 24)
        await screen.settle()
        assert "The cards are revealed" in screen.text


async def test_f2_changes_the_language_and_keeps_the_cursor():
    async with opened() as screen:
        await screen.show(frames.planning())
        await screen.press("right", "f2")
        await screen.pilot.pause()
        assert "手札" in screen.text and "▸20◂" in screen.text


async def test_the_reveal_is_staged_and_a_key_ends_it(monkeypatch):
    monkeypatch.setitem(tabletop.STAGE_SECONDS, "normal", 60)
    async with opened(motion=True) as screen:
        await screen.show(frames.planning(), frames.revealed())
        assert "40" not in screen.text and "[?]" in screen.text
        await screen.press("right")
        assert "12 × 3 + 2 = 38" in screen.text and "reveals Attack 40" in screen.text


async def test_the_reveal_ends_by_itself_and_is_at_once_without_motion(monkeypatch):
    monkeypatch.setitem(tabletop.STAGE_SECONDS, "normal", 0.001)
    async with opened(motion=True) as screen:
        await screen.show(frames.planning(), frames.revealed())
        await screen.until(lambda: "= 43" in screen.text)
        monkeypatch.setitem(tabletop.STAGE_SECONDS, "normal", 60)
        screen.app.motion = False
        await screen.show(frames.planning(), frames.revealed())
        assert "= 43" in screen.text


async def test_hazards_and_quakes_get_a_banner_that_goes(monkeypatch):
    async with opened() as screen:
        await screen.show(frames.planning(), frames.planning())
        assert "HAZARD: METEOR STORM" in screen.text and "Choose your" in screen.text
        await screen.press("right")
        assert "HAZARD:" not in screen.text and "Meteor Storm" in screen.text
        quake = replace(frames.planning(), events=[Event(message("log.quake"))])
        await screen.show(quake)
        assert "COSMIC QUAKE" in screen.text
        monkeypatch.setattr(tabletop, "BANNER_SECONDS", 0.001)
        await screen.show(quake)
        await screen.until(lambda: "COSMIC QUAKE" not in screen.text)


async def test_a_cursor_move_repaints_only_its_panes():
    async with opened(size=(120, 40)) as screen:
        await screen.show(frames.planning())
        top = screen.game.top
        before = {pane: pane.picture for pane in top.panes}
        await screen.press("right")
        assert {pane for pane in top.panes if pane.picture is not before[pane]} == {
            top.hand,
            top.question,
        }


async def test_a_watcher_of_open_hands_sees_them_all():
    seen = replace(frames.over().view, seat=None, winners=None)
    async with opened(screen={"keys": [("n", message("screen.key-go-on"))]}) as screen:
        await screen.show(frames.frame(seen, p.Waiting(), mine=[]))
        assert screen.text.count("✦Oracle") == 5 and "n go on" in screen.lines[-1]
