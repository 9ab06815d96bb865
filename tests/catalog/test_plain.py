import random

import pytest
from rich.cells import cell_len

from cosmic_tui.catalog.text.plain import JOINER, plain
from cosmic_tui.ui.canvas import Canvas

EMOJI = ("👨+👩+👧+👦", "👩🏽+🚀", "🏳️+🌈", "👩🏻+❤️+💋+👨🏼")
JOINED = [emoji.replace("+", JOINER) for emoji in EMOJI]


@pytest.mark.parametrize("emoji", JOINED)
def test_a_joined_emoji_is_kept_cut_and_drawn_as_one(emoji):
    assert plain(f"Bo{emoji}{emoji}", 6) == f"Bo{emoji}{emoji}"
    assert plain(f"Bo{emoji}{emoji}", 5) == f"Bo{emoji}"
    canvas = Canvas(4)
    assert canvas.put(0, 0, f"B{emoji}o") == 4
    assert [glyph for glyph, _ in canvas.rows[0]] == ["B", emoji, "", "o"]


def test_a_joiner_hides_no_text():
    assert plain(JOINER.join("Red")) == "Red"
    assert plain(f"{JOINER}🚀{JOINER * 9}x{JOINER}") == "🚀x"
    assert cell_len(plain(JOINER.join("🚀" * 400))) == 200


def test_what_is_plain_stays_as_it_is():
    chance = random.Random(1)
    for _ in range(2000):
        name = plain("".join(chance.choices(f"a 太🚀🏽❤\ufe0f\u0301\x1b{JOINER * 3}", k=14)), 8)
        assert plain(name, 8) == name and cell_len(name) <= 8
