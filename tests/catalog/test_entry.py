import re

import pytest

from cosmic_tui.catalog.entry import LINK, render_entry, render_side_by_side, styled
from cosmic_tui.catalog.links import linked, terms_in
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.parts import passages
from cosmic_tui.catalog.win_rates import win_rates

CATALOG = built_in()


def drawn(card, language="en", width=80, **options):
    lines = render_entry(CATALOG, CATALOG[card], language, width, **options)
    return "\n".join(line.plain for line in lines)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_entry_fits_and_shows_all_of_its_text(language):
    for card in CATALOG:
        lines = render_entry(CATALOG, card, language, 41)
        assert max(line.cell_len for line in lines) <= 41, card.id
        shown = "".join("".join(line.plain.split()) for line in lines)
        for text in (*(text for _, text, _ in passages(card)), *card.rulings):
            assert "".join(text[language].replace("**", "").split()) in shown, card.id


def test_an_alien_has_its_timing_bar_and_both_flare_effects():
    virus = drawn("virus", ascii=True)
    for words in ("Red alert", "Main player / Mandatory", "Planning [Reveal]", "Wild", "Super"):
        assert words in virus
    assert virus.isascii()


def test_copies_are_counted_by_deck():
    assert "2 copies / 1 in the reward deck" in drawn("card-zap")
    assert "0 copies" not in drawn("hand-zap")


@pytest.mark.parametrize("width", [20, 61, 100])
def test_side_by_side_keeps_the_headings_level(width):
    lines = render_side_by_side(CATALOG, CATALOG["the-claw"], width)
    assert max(line.cell_len for line in lines) <= width
    assert any(line.plain.startswith("Power") and "特殊能力" in line.plain for line in lines)


def test_links_lead_to_terms_and_related_cards():
    assert {"flare-sadist", "zombie", "warp"} <= set(linked(CATALOG, CATALOG["sadist"]))
    assert "warp" not in linked(CATALOG, CATALOG["warp"])


def test_only_bold_is_markup():
    assert styled("**a** [red]b").plain == "a [red]b"
    assert styled("2 ** 3").plain == "2 ** 3"


@pytest.mark.parametrize(
    ("card", "misleading"),
    [("cosmic-upheaval", "deal"), ("vulch", "salvage-vessel"), ("anti-matter", "winning")],
)
def test_a_word_in_another_sense_is_no_link(card, misleading):
    assert misleading not in links_drawn(card)


def links_drawn(card):
    lines = render_entry(CATALOG, CATALOG[card], "en", 80)
    styles = [span.style for line in lines for span in line.spans]
    return {style.meta.get(LINK) for style in styles if not isinstance(style, str)}


def test_a_term_inside_a_cards_name_leads_to_that_card():
    terms = terms_in(CATALOG, "Self Defense, crooked deals, 報酬逆転 and a deal")
    assert [meant for *_, meant in terms] == [
        "self-defense", "crooked-deal", "reverse-rewards", "deal",
    ]  # fmt: skip


def test_deal_is_a_link_only_where_the_japanese_is_no_dealing_of_cards():
    """If this fails, add the phrase to `links.OTHER_SENSES`."""
    for card in CATALOG:
        for text in (*(text for _, text, _ in passages(card)), *card.rulings):
            if card.id != "deal" and "deal" in [meant for *_, meant in terms_in(CATALOG, text.en)]:
                assert "交渉" in text.ja or "取引" in text.ja, (card.id, text.en)


def test_an_aliens_win_rate_comes_with_its_interval_and_its_sample():
    assert win_rates().keys() <= {alien.id for alien in CATALOG.of_kind("alien")}
    games, rate, low, high = win_rates()["virus"]
    assert low <= rate <= high
    shown = re.search(r"Wins (\d+)% .* (\d+)-(\d+)%; (\d+) games", drawn("virus"))
    figures = [100 * rate, 100 * low, 100 * high, games]
    assert list(map(int, shown.groups())) == pytest.approx(figures, abs=0.5)
    assert "Wins" not in drawn("flare-virus")
