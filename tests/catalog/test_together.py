import pytest

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.search import Filters, Index
from cosmic_tui.catalog.together import look_up, shared_rulings

CATALOG = built_in()
INDEX = Index(CATALOG)


def named(query):
    return look_up(INDEX, query, Filters())[1]


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("loser anti-matter", "loser anti-matter"),
        ("Anti Matter vs. the Loser", "anti-matter loser"),
        ("loser, antimater", "loser anti-matter"),
        ("ルーザー族とアンチマター族", "loser anti-matter"),
        ("ういるす　みらー", "virus mirror"),
        ("mirror universe mirror", "mirror-universe mirror"),
        ("virus flare cosmic zap", "flare-virus cosmic-zap"),
        ("the claw attack 8 +3", "the-claw attack-08 reinforcement-3"),
    ],
)
def test_a_row_of_names_gives_those_cards(query, ids):
    assert [card.id for card in named(query).members] == ids.split()


@pytest.mark.parametrize(
    "query",
    ["cosmic zap", "mirror universe", "super virus", "zombie warp", "warrior 2", "virus virus", ""],
)
def test_one_name_or_a_search_of_the_text_stays_as_it_is(query):
    assert look_up(INDEX, query, Filters()) == (INDEX.search(query), None)


def test_no_name_of_an_entry_is_taken_for_several():
    for card in [card for card in CATALOG if " " in card.name.en][::8]:
        assert not named(card.name.en), card.id
        assert not named(card.name.ja), card.id


def test_what_a_search_found_still_follows_and_filters_still_hold():
    found, _ = look_up(INDEX, "zombie void", Filters())
    assert {card.id for card in found[:2]} == {"zombie", "void"}
    assert all(card in found for card in INDEX.search("zombie void"))
    assert look_up(INDEX, "virus plague", Filters(kind="hazard")) == ([], None)


def test_it_says_whether_they_may_meet():
    assert "may be in the same game" in named("virus zombie").text.en
    assert "Zombie and Sadist may not" in named("virus zombie sadist").text.en
    assert "same game" not in named("virus plague").text.en


def test_rulings_come_from_any_entry_that_names_two_of_them():
    def owners(*ids):
        rulings = shared_rulings(CATALOG, [CATALOG[one] for one in ids])
        return {ruling.en.split("**")[1] for ruling in rulings}

    assert owners("loser", "anti-matter") == {"Loser", "Spiff"}
    assert owners("flare-virus", "mirror") == {"Virus"}
    assert owners("virus", "flare-virus") == set()
