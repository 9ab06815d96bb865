import pytest

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.search import Filters, Index

INDEX = Index(built_in())


def ids(query="", **filters):
    return [card.id for card in INDEX.search(query, Filters(**filters))]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        *(
            (query, "virus")
            for query in ("VÍRUS", "ｖｉｒｕｓ", "ｳｲﾙｽ", "ういるす", "ウィルス", "virsu")
        ),
        ("grav", "graviton"),
        ("グラヴィトン", "graviton"),
        ("full of stars", "its-full-of-stars"),
        ("comsic zap", "cosmic-zap"),
        ("antimatter", "anti-matter"),
        ("attack 8", "attack-08"),
        ("攻撃８", "attack-08"),
        ("wild virus", "flare-virus"),
        ("compensaton", "compensation"),
        ("ハザド警告", "hazard-warning"),
        ("宇宙振動", "cosmic-quake"),
    ],
)
def test_the_best_match_comes_first(query, best):
    assert ids(query)[0] == best


@pytest.mark.parametrize("query", ["fumigated", "fumigatde", "消毒"])
def test_text_is_searched_in_both_languages(query):
    assert "filth" in ids(query)


def test_a_number_is_never_a_typo():
    assert ids("attack 8", kind="attack") == ["attack-08"]


@pytest.mark.parametrize("query", ["zzzzzz", "[/]", "\x1b", "x" * 100_000], ids=len)
def test_nonsense_finds_nothing(query):
    assert ids(query) == []


def test_filters_combine():
    assert len(ids(kind="alien", set="conflict")) == 20
    assert len(ids(kind="hazard")) == 17
    found = ids(kind="alien", alert="red", phase="reveal", role="main-player")
    assert "virus" in found
    assert not {"graviton", "empath", "filth"} & set(found)
    assert "flare-virus" in ids(alert="red")
    assert ids("zap", among={"cosmic-zap", "calculator"}) == ["cosmic-zap"]
