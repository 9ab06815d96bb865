import ast
import re
from pathlib import Path

import pytest

import cosmic_tui
from cosmic_tui.effects import rulebook

PACKAGE = Path(cosmic_tui.__file__).parent
# Words of the rules or of the program that a card happens to share.
EVERYDAY = {"alien", "alliance", "host", "judge"}


def names_a_card(text, cards):
    """Whether effects name one another is tested in test_independence.py."""
    head, *rest = re.split(r"[.:/]", text)
    return head in cards and (head not in EVERYDAY or ".".join(rest) in cards[head].messages)


@pytest.mark.parametrize("room", ["engine", "judge", "bots", "table", "ui", "server"])
def test_only_effects_name_an_alien_a_flare_a_hazard_or_a_tech(room):
    kinds = ("alien", "flare", "hazard", "artifact", "tech", "station")
    cards = {card.id: card for card in rulebook().catalog.of_kind(*kinds)}
    named = [
        (path.name, node.value)
        for path in (PACKAGE / room).rglob("*.py")
        if path.name != "migrations.py"  # It names whatever old saves did.
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and names_a_card(node.value, cards)
    ]
    assert not named


def test_no_rule_cleans_up_after_itself():
    """An abandoned coroutine's `finally` would touch a restored game."""
    with_finally = [
        path.name
        for room in ("engine", "effects")
        for path in (PACKAGE / room).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Try) and node.finalbody
    ]
    assert not with_finally


def test_every_card_that_needs_code_has_it():
    rules = rulebook()
    kinds = (
        "alien",
        "hazard",
        "artifact",
        "reinforcement",
        "tech",
        "kicker",
        "rift",
        "intimidate",
        "station",
    )
    assert {card.id for card in rules.catalog.of_kind(*kinds)} <= rules.implemented
    for flare in rules.catalog.of_kind("flare"):
        halves = {each.origin for each in rules.abilities if each.card == flare.id}
        # A half that has no phase is never played: it belongs to its alien's setup.
        played = {half for half in ("wild", "super") if getattr(flare, half).phases}
        assert halves - {"rule"} == played, flare.id  # a rule keeps a tally for one
