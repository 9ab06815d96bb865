import pytest

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.names import find_card, find_word


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("The Claw", "the-claw"),
        ("claw", "the-claw"),
        ("クロー族", "the-claw"),
        ("ういるす", "virus"),
        ("Attack 6", "attack-06"),
        ("攻撃６", "attack-06"),
        ("attack 0", "attack-00"),
        ("attack-7", "attack-07"),
        ("Attack -7", "attack-minus-07"),
        ("+3", "reinforcement-3"),
        ("Virus flare", "flare-virus"),
        ("claw flare", "flare-the-claw"),
        ("It’s Full of Stars…", "its-full-of-stars"),
        ("Möbius Tubes", "mobius-tubes"),
    ],
)
def test_a_card_is_found_however_it_is_written(text, card):
    assert find_card(built_in(), text).id == card


def test_every_card_answers_to_both_of_its_names():
    for card in built_in():
        for name in (card.name.en, card.name.ja):
            assert find_card(built_in(), name, card.kind) == card


@pytest.mark.parametrize(
    ("text", "kinds", "error"),
    [
        ("virsu", ["alien"], 'unknown alien "virsu"; did you mean "virus"'),
        ("Cosmic Zap", ["alien"], "is of kind artifact"),
        ("", ["hazard"], "cosmic cards --kind hazard"),
        ("\x1b[2Jqqqq", [], r'unknown card "\[2Jqqqq"$'),
    ],
)
def test_a_miss_is_explained(text, kinds, error):
    with pytest.raises(BadInput, match=error):
        find_card(built_in(), text, *kinds)


def test_words_are_forgiven_and_listed():
    assert find_word("Defence Ally", ["defense", "defense-ally"], "role") == "defense-ally"
    with pytest.raises(BadInput, match="choose from red, blue"):
        find_word("pink", ["red", "blue"], "colour")


def test_a_mistake_is_worded_in_the_language_of_the_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    with pytest.raises(BadInput, match='もしかして"virus"'):
        find_card(built_in(), "virsu")
