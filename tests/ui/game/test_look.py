from itertools import product

import pytest
from msgspec.structs import replace
from rich.cells import cell_len, set_cell_size
from rich.color import Color
from textual.geometry import Region, Size

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.terms import COLOURS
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


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_a_large_question_folds_the_table_and_covers_none_of_it(language):
    eight = frames.view(frames.CROWDED)
    alien = frames.choosing_an_alien()
    cases = [
        frames.dealing(),
        frames.dealing(seen=eight),
        frames.dealing(tuple(range(8)), eight),
        alien,
        frames.frame(replace(eight, encounter=None), alien.prompt),
    ]
    async with opened(language=language) as screen:
        top = screen.game.top
        for frame in cases:
            await screen.show(frame, p.Said(1, "Blue", "Hi!"))
            await screen.press("backspace")
            if screen.game.form.before_the_board:  # a council's table, which has the scores
                await screen.press("down", "enter")
            assert all(title in screen.text for title in TITLES[language][:6]), screen.text
            assert "Hi!" in screen.text and top.encounter.folded
            assert top.colonies.picture.body.height <= top.colonies.inner.height
            assert all(cell_len(line) == 80 for line in screen.lines)
            if frame.view.encounter:
                assert "► B3 [?]" in screen.text and "[12]" in screen.text
        await screen.show(frames.planning())
        assert not any(pane.folded for pane in top.panes)


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_planets_keep_their_numbers_on_a_board_with_no_row_to_spare(language):
    async with opened(language=language) as screen:
        await screen.show(with_players(8))
        border, system = screen.lines[1], screen.lines[2]
        columns = [cell_len(border[: border.index(f" {n}") + 1]) for n in range(1, 6)]
        edges = [cell_len(system[: at + 1]) for at, sign in enumerate(system) if sign == "│"]
        assert columns == edges[1:6]


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_every_summary_is_whole_on_its_sheet_at_120x40(language):
    seen, aliens, cut = frames.view(), built_in().of_kind("alien"), []
    async with opened(size=(120, 40), language=language) as screen:
        for first in range(0, len(aliens), 5):
            five = aliens[first : first + 5]
            players = [
                replace(player, powers=[replace(player.powers[0], alien=alien.id)])
                for player, alien in zip(seen.players, five, strict=False)
            ]
            players += seen.players[len(players) :]
            await screen.show(frames.planning(replace(seen, players=players)))
            sheets = "".join(set_cell_size(line, 31) for line in screen.lines)
            letters = "".join(sheets.replace("│", "").split())
            cut += [a.id for a in five if "".join(a.summary[language].split()) not in letters]
    assert not cut


async def test_a_crowded_planet_leaves_the_others_in_their_columns():
    systems = ["R2B1G1Y1P1K1 R4 R4 R4 R4", *frames.CROWDED[1:]]
    async with opened(size=(120, 40)) as screen:
        await screen.show(frames.planning(frames.view(systems)))
        at = {spot.key: place.x for spot, place in screen.game.top.colonies.spots.items()}
        assert at["red-2"] > at["green-2"]
        assert [at[f"red-{n}"] for n in (3, 4, 5)] == [at[f"green-{n}"] for n in (3, 4, 5)]


@pytest.mark.parametrize(("theme", "fleet"), [("dark", "K2"), ("light", "W2")])
async def test_ships_on_the_target_keep_the_patch_that_they_stand_on(monkeypatch, theme, fleet):
    monkeypatch.delenv("NO_COLOR", raising=False)
    systems = [" ".join([f"{letter}4"] * 5) for letter in "RBGYPKOW"]
    systems[1] = f"B4 {fleet} B4 B4 B4"
    async with opened(theme=theme) as screen:
        await screen.show(frames.planning(frames.view(systems)))
        target = next(part for part in styles(screen) if part.text == fleet)
        colour = {"K": "black", "W": "white"}[fleet[0]]
        assert target.style.bgcolor.triplet == screen.app.palette[colour].bgcolor.triplet


async def test_chat_pushes_no_system_off_a_full_board_and_its_emoji_move_no_border():
    async with opened() as screen:
        await screen.show(with_players(8), p.Said(1, "Blue", "Join me ❤️ " * 12))
        assert sum("/5" in line for line in screen.lines) == 8 and "▸12◂" in screen.text
        assert "Offense" in screen.text and screen.text.count("❤️") >= 12
        assert all(cell_len(line) == 80 for line in screen.lines)


@pytest.mark.parametrize("width", [80, 81, 82, 83])
async def test_a_banner_loses_no_wide_character_over_the_edge_of_a_pane(width):
    words = built_in()["meteor-storm"].text["ja"]
    async with opened(size=(width, 24), language="ja") as screen:
        await screen.show(frames.planning(), frames.planning())
        assert "".join(words.split()) in "".join(screen.text.replace("║", "").split())


def test_panes_tile_every_window():
    panes = ("phases", "colonies", "hazard", "warp", "encounter", "log", "hand", "question", "keys")
    asked = ((3, 1, 2), (5, 2, 6), (8, 0, 12), (8, 9, 40))
    for width in (80, 97, 109, 110, 120, 160, 250):
        for height in range(24, 71):
            for (players, hand, question), folds in product(asked, (False, True)):
                wishes = layout.Wishes(players, players, hand, question, question + 2, 9, folds)
                regions = [layout.arrange(Size(width, height), wishes)[name] for name in panes]
                assert sum(region.area for region in regions) == width * height
                assert Region.from_union(regions) == Region(0, 0, width, height)
                assert min(region.height for region in regions[1:-1]) >= 1
                assert folds or regions[panes.index("encounter")].height >= 4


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
        for size in ((60, 20), (1, 1), (79, 30)):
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


async def test_a_pane_that_grows_repaints_nothing_beyond_its_old_edge(monkeypatch):
    """Such a repaint ends inside the key line, and can halve a wide character there."""
    async with opened(size=(120, 40), language="ja") as screen:
        await screen.show(frames.aiming())
        pane, beyond = screen.game.top.question, []
        height, refresh = pane.size.height, pane.refresh

        def watched(*regions, **more):
            beyond.extend(each for each in regions if not pane.size.region.contains_region(each))
            return refresh(*regions, **more)

        monkeypatch.setattr(pane, "refresh", watched)
        await screen.show(frames.dealing())
        assert pane.size.height > height and not beyond
