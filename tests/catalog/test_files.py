import random
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, field

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.input.decoding import GuessedEncoding, read_text
from cosmic_tui.catalog.input.files import blame, read_toml


class Player(Struct):
    role: Literal["offense", "defense"]
    ships: Annotated[int, Meta(ge=0, le=4)] = 4
    hand: tuple[str, ...] = ()
    name: str | None = None


class Table(Struct):
    deal: bool = False
    players: dict[Literal["red", "blue"], Player] = field(default_factory=dict)


CLEAN = 'deal = true\n\n[players.red]\nrole = "defense"\nships = 3\nname = "表ソラ"\n'
TABLE = Table(True, {"red": Player("defense", 3, name="表ソラ")})


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "table.toml"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_toml(path, Table)

    return read


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "shift_jis"]
)
def test_any_editor_may_save_it(read, encoding, newline):
    assert read(CLEAN.replace("\n", newline).encode(encoding)) == TABLE


@pytest.mark.parametrize("lines_before", [0, 300])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("José and Renée", "Windows-1252"),
        ("It’s “Bob”", "Windows-1252"),
        ("太郎", "Shift_JIS"),
        ("UFO太郎", "Shift_JIS"),
        ("宇宙人A", "Shift_JIS"),
    ],
)
def test_a_file_that_is_not_unicode_is_told_how_it_was_read(read, name, encoding, lines_before):
    text = "# The defense holds the planet.\n" * lines_before + CLEAN.replace("表ソラ", name)
    with pytest.warns(GuessedEncoding, match=f"table.toml: .*read as {encoding}; save it as UTF-8"):
        assert read(text.encode(encoding)).players["red"].name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_is_never_misread_nor_warned_of(read, encoding, recwarn):
    chance = random.Random(1)
    for _ in range(60):
        name = "".join(chance.choices("aZ é太ア★👨\u200d👩ßİ—…·①ｱ♥♪→※", k=chance.randint(1, 5)))
        assert read(CLEAN.replace("表ソラ", name).encode(encoding)).players["red"].name == name
    assert not recwarn


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["“Bo”", "Åsa €", "👩\u200d🔧", "～①髙" * 30])
def test_a_line_of_utf_16_with_no_mark_is_read_in_its_own_order(tmp_path, name, encoding):
    (path := tmp_path / "short.toml").write_text(f"# {name}", encoding)
    assert read_text(path) == f"# {name}"


@pytest.mark.parametrize(("name", "encoding"), [("Müller", "cp1252"), ("病原体族", "cp932")])
def test_a_line_that_is_not_unicode_is_not_taken_for_utf_16(tmp_path, name, encoding):
    (path := tmp_path / "short.toml").write_text(f"# {name}", encoding)
    with pytest.warns(GuessedEncoding):
        assert read_text(path) == f"# {name}"


def test_keys_and_words_are_forgiven(read):
    written = 'Deal = "Yes"\n[Players.Red]\nROLE = "Defence"\nships = "３"\nname = "表ソラ"'
    assert read(written) == TABLE
    assert read(CLEAN + 'hand = "morph"').players["red"].hand == ("morph",)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("ships", "shps", r'table.toml, line 5: players.red.shps: .*did you mean "ships"'),
        ("defense", "defnse", r'line 4: players.red.role: .*did you mean "defense"'),
        ("red", "rde", r'line 3: players.rde: .*did you mean "red"'),
        ("3", "5", "line 5: players.red.ships: expected at most 4, not 5"),
        ("3", "2.5", "expected a whole number"),
        ("3", "true", "expected a whole number"),
        ("3", "nan", "expected a whole number"),
        ("true", "-1", "expected true or false"),
        ("3", "9" * 5000, "too large"),
        ("3", "0x" + "f" * 5000, "too large"),
        ('role = "defense"', "", 'line 3: players.red: the key "role" is missing'),
        ("ships = 3", "ships = 3\nShips = 2", '"ships" is given twice'),
        ('"defense"', "defense", "line 4: .*put text in quotes"),
        ('"defense"', "“defense”", "line 4: .*straight quotes"),
        ("ships = 3", "ships\u3000= 3", "line 5: .*ordinary space"),
        ("ships = 3", "my ships = 3", "line 5: .*quotes round a key"),
        ("players.red", "players.dark red", "line 3: .*quotes round a key"),
        ("deal", "```toml\ndeal", "line 1: .*delete the ``` lines"),
        ("ships = 3", "ships = 3\nships = 2", "line 6: .*only once"),
        ("ships = 3", "[players.red]", "line 5: .*only once"),
        ('"defense"', '"defense', "line 4: .*close the quotes"),
        ('ラ"\n', "ラ", "line 6: .*close the quotes"),
        ('"defense"', r'"de\qfense"', "line 4: .*backslash twice"),
        ("ships = 3", 'hand = ["morph" "plague"]', "line 5: .*commas between"),
        ("ships = 3", "Deal = true", "line 5: players.red.Deal: .*top of the file"),
        ("true", "True", "line 1: .*lower case"),
        ("true", "[" * 40 + "]" * 40, "limit of 32 levels"),
        ("true", "[" * 200_000, "limit of 32 levels"),
        ("deal", "a." * 200_000 + "a", "limit of 32 levels"),
        ("true", "true #" + "x" * 1_000_000, "limit of 1 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_names_its_place_and_cause(read, old, new, error):
    with pytest.raises(BadInput, match=error):
        read(CLEAN.replace(old, new))


def test_what_is_not_a_text_file_is_refused(read, tmp_path):
    with pytest.raises(BadInput, match="save it as UTF-8"):
        read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\xd8")
    for path in (tmp_path, tmp_path / "missing.toml"):
        with pytest.raises(BadInput, match="cannot read it"):
            read_toml(path, Table)


def test_a_later_check_is_blamed_on_its_line(read, tmp_path):
    read(CLEAN.replace("red", "Red"))
    with (
        pytest.raises(BadInput, match=r"line 5: players\.red\.ships: too many"),
        blame(tmp_path / "table.toml", "players", "red", "ships"),
    ):
        raise BadInput("too many")


def test_damage_gives_a_table_or_a_clean_message(read):
    chance = random.Random(1)
    for _ in range(300):
        data = bytearray(CLEAN.encode())
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(len(data))] = chance.choice(b'[]{}"=.\n\0\x1b\x83\xff1a')
        try:
            assert isinstance(read(bytes(data)), Table)
        except BadInput as error:
            assert "table.toml" in str(error)
            assert "\x1b" not in str(error)
