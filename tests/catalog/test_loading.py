import json
from pathlib import Path

import msgspec
import pytest

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.input.checks import check_card, check_decks
from cosmic_tui.catalog.loading import built_in, built_in_folder, load, read_entries, read_overlay
from cosmic_tui.catalog.names import find_card
from cosmic_tui.catalog.text.wording import Wording

VERSION_1 = Path(__file__).parent.parent / "fixtures" / "cards-v1"


@pytest.fixture
def overlay(tmp_path):
    def overlay(text, name="mine.toml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
        return read_overlay(tmp_path)

    return overlay


def none_of(kind):
    return "".join(f"{card.id}.copies = 0\n" for card in built_in().of_kind(kind))


def test_the_built_in_cards_pass_every_check():
    faults = []
    for card in built_in():
        try:
            check_card(card, built_in())
        except BadInput as error:
            faults.append(f"{card.id}: {error}")
    assert faults == []
    check_decks(built_in())


def test_an_entry_needs_the_keys_of_its_kind():
    with pytest.raises(BadInput, match='needs the key "wild"'):
        check_card(msgspec.structs.replace(built_in()["virus"], wild=None), built_in())


def test_an_id_may_be_defined_once(tmp_path):
    for name in ("a.toml", "b.toml"):
        (tmp_path / name).write_text('[x]\nkind="rule"\nset="base"\nname={en="X",ja="X"}')
    with pytest.raises(BadInput, match=r"b\.toml: x is given twice"):
        read_entries(tmp_path)


def test_a_version_1_folder_survives_a_save():
    catalog = load(json.loads(json.dumps(read_overlay(VERSION_1))))
    virus = catalog["virus"]
    assert (virus.name.en, virus.name.ja) == ("Virus", "病原体族")
    assert virus.power.text.en.startswith("As a main player, **use**")
    assert virus.power.text.ja == built_in()["virus"].power.text.ja
    assert catalog["flare-virus"].name.ja == "病原体族のフレア"
    assert catalog["flare-virus"].wild.text.ja.startswith("自分の宇宙船の数に")
    assert find_card(catalog, "germ") == virus
    assert (catalog["attack-08"].copies, catalog["cosmic-zap"].copies) == (9, 3)
    assert catalog["meteor-storm"].rulings[0].en == "At our table this is read aloud."
    assert Wording(catalog, "en").place("red-3") == "Crimson 3"
    assert Wording(catalog, "ja").place("red-3") == "赤の第3惑星"
    assert built_in()["attack-08"].copies == 7


def test_a_copy_of_the_built_in_files_changes_nothing():
    assert read_overlay(built_in_folder()) == {"cards": {}, "messages": {}}


def test_two_files_may_share_an_entry_but_not_a_key(overlay):
    overlay('virus.name.en = "Germ"', "en.toml")
    name = load(overlay('virus.name.ja = "菌"', "ja.toml"))["virus"].name
    assert (name.en, name.ja) == ("Germ", "菌")
    with pytest.raises(BadInput, match=r"more\.toml, line 1: .*already set in .*en\.toml"):
        overlay('virus.name.en = "Bug"', "more.toml")


def test_a_new_field_in_one_language_serves_both(overlay):
    assert load(overlay('virus.setup.ja = "準備"'))["virus"].setup.en == "準備"


def test_text_stays_text(overlay):
    virus = load(overlay('[virus]\nname.en = "[/]\\u001b[2J\\nx"\ntext.en = "a\\u202e\\nb"'))[
        "virus"
    ]
    assert (virus.name.en, virus.text.en) == ("[/][2J x", "a\nb")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("\n[virsu]\ncopies = 1", 'mine.toml, line 2: virsu: .*did you mean "virus"'),
        ('[virus]\nnmae.en = "x"', 'line 2: virus.nmae: .*did you mean "name"'),
        ('[virus]\nname = "x"', "keys such as en, ja"),
        ('[virus]\nname.en = " "', "1 to 60 columns"),
        ('[virus]\nsee = ["wapr"]', 'did you mean "warp"'),
        ('[virus.power]\nrole = "ally"', "line 2: virus.power.role: cannot be changed"),
        ('[virus]\npower.text.en = ""', "line 2: virus.power.text: the text is empty"),
        ("[attack-08]\nvalue = 9", "cannot be changed"),
        ("[attack-08]\ncopies = -1", "0 to 99 copies"),
        ("[attack-08]\ncopies = 1000000000", "0 to 99 copies"),
        ("[virus]\ncopies = 2", "no copy count"),
        ('[flare-virus]\nname.en = "x"', r"use \[virus.wild\]"),
        (none_of("attack"), "leave 0 attack cards"),
        (none_of("destiny"), "no destiny card that names Red"),
        (none_of("hazard"), "leave 0 temporary hazards"),
        ("morph.copies = 20", "leave 39 attack cards; a game needs at least 60"),
        ("plague.copies = 99\nquash.copies = 99", "encounter cards"),
    ],
    ids=lambda text: text[:25],
)
def test_a_mistake_in_a_card_file_is_refused(overlay, text, error):
    with pytest.raises(BadInput, match=error):
        overlay(text)


@pytest.mark.parametrize(
    "words", ["{number}", "{colour:player} {number}", "{colour:message} {number} {x:a|b}", "{"]
)
def test_a_message_keeps_its_placeholders(overlay, words):
    with pytest.raises(BadInput, match=r"term.toml, line 1: planet: .*(placeholders|brace)"):
        overlay(f'planet.en = "{words}"', "messages/term.toml")


def test_a_folder_without_card_files_is_refused(tmp_path):
    (tmp_path / "._mine.toml").write_bytes(b"\0\5\x16\7")
    with pytest.raises(BadInput, match=r"holds no \.toml files"):
        read_overlay(tmp_path)
    with pytest.raises(BadInput, match="not a folder"):
        read_overlay(tmp_path / "missing")


@pytest.mark.parametrize(
    "saved", [{"cards": 3}, {"cards": {"virus": None}}, {"cards": {"morph": {"copies": 10**9}}}]
)
def test_a_damaged_overlay_in_a_save_is_refused(saved):
    with pytest.raises(BadInput, match="saved card files"):
        load(saved)


def test_a_save_outlives_the_messages_that_it_reworded():
    saved = {
        "cards": {"virus": {"name": {"en": "Germ"}, "messages": {"gone": {"en": "x"}}}},
        "messages": {"term.gone": {"en": "x"}, "term.planet": {"en": "{old}"}},
    }
    catalog = load(saved)
    assert catalog["virus"].name.en == "Germ"
    assert Wording(catalog).place("red-3") == "Red 3"
