import pytest
from rich.cells import cell_len
from rich.text import Text

from cosmic_tui.catalog.text.language import default_language
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wrapping import wrap, wrap_text

MIXED = "攻撃 8 あなたが「Cosmic Zap」を使ったとき、（ちょっと）ワープから12隻を戻す。Then draw."


@pytest.mark.parametrize("width", range(10, 50))
def test_lines_fit_lose_nothing_and_follow_kinsoku(width):
    lines = wrap(MIXED, width)
    assert "".join(lines).replace(" ", "") == MIXED.replace(" ", "")
    assert all(0 < cell_len(line) <= width for line in lines)
    assert not any(line[0] in "、。」）ーょっ隻" or line[-1] in "「（" for line in lines)
    assert any("Cosmic" in line for line in lines)


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("", 5, [""]),
        ("one two\n\nthree", 5, ["one", "two", "", "three"]),
        ("攻撃 8 あなたが", 11, ["攻撃 8 あな", "たが"]),
        ("abcdefgh", 3, ["abc", "def", "gh"]),
        ("あい", 0, ["あ", "い"]),
    ],
)
def test_breaks(text, width, lines):
    assert wrap(text, width) == lines
    assert [line.plain for line in wrap_text(Text(text), width)] == lines


def test_a_style_continues_on_the_next_line():
    lines = wrap_text(Text.assemble("a ", ("bb cc", "bold"), " d"), 4)
    assert [line.markup for line in lines] == ["a [bold]bb[/bold]", "[bold]cc[/bold] d"]


def test_plain_text_has_no_controls_and_fits_its_cells():
    assert plain(" a\x1b[2J\u202eb\x9b\nc\u200b ") == "a[2Jb c"
    assert plain("あいうえお", 5) == "あい"
    assert len(plain("x" + "\u0301" * 500, 5)) == 4


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "ja", "LC_ALL": ""}, "ja"),
        ({"LANG": "jam_JM"}, "en"),
    ],
)
def test_the_locale_gives_the_language(environment, language):
    assert default_language(environment) == language


def test_a_name_in_its_own_style_is_not_broken():
    text = Text.assemble("ゲートを", ("さくら", "red"), "の", ("青1", "blue"), "へ")
    assert [line.plain for line in wrap_text(text, 10)] == ["ゲートを", "さくらの", "青1へ"]
    assert [line.plain for line in wrap_text(text[4:7], 4)] == ["さく", "ら"]
