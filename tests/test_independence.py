"""No card's code names another card, unless its own text does. A ruling is not text enough."""

import ast
import importlib
import pkgutil
import re
from inspect import ismodule
from pathlib import Path
from types import ModuleType

import pytest

from cosmic_tui import effects
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.timing.authoring import Effects

RULES = rulebook()
# Plain encounter cards have no effects, and a variant is a part of the rules.
CARDS = {
    card.id: card
    for card in RULES.catalog
    if card.kind == "flare" or (card.id in RULES.implemented and card.kind != "rule")
}
RULE_WORDS = {"alliance", "alien"}  # that a card happens to share
# Their first argument is a name among the card's own.
OWN_NAMES = {"message", "say", "proclaim", "number", "mark", "flag", "side_mark", "pile", "counter"}


def modules():
    found = pkgutil.walk_packages(effects.__path__, f"{effects.__name__}.")
    names = (each.name for each in found if not each.name.endswith(".migrations"))
    return [importlib.import_module(name) for name in names]


def source_of(module):
    return Path(module.__file__).read_text("utf-8")


def effects_in(module):
    values = (value if isinstance(value, list) else [value] for value in vars(module).values())
    return {each.id for value in values for each in value if isinstance(each, Effects)}


def imports(tree):
    """Each name, with the module that it is or that it comes from."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((None, importlib.import_module(each.name)) for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = importlib.import_module(node.module)
            for each in node.names:
                value = getattr(source, each.name)
                yield value, value if ismodule(value) else source


def owners(module, tree):
    """The cards that a file is about: those that it makes, and the one that it is named for."""
    imported = {value.id for value, _ in imports(tree) if isinstance(value, Effects)}
    title = module.__name__.rpartition(".")[2].replace("_", "-")
    return effects_in(module) - (imported - {title})


def made_by(module):
    if not module.__name__.startswith(f"{effects.__name__}."):
        return set()
    return owners(module, ast.parse(source_of(module)))


def named_by_strings(tree, own):
    """A string such as "mirror" is no card where it is a message, number or mark of one's own."""
    words = RULE_WORDS.union(*({*card.messages, *card.numbers} for card in own))
    harmless = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in OWN_NAMES:
            harmless.update(node.args[:1])
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            head, _, name = node.value.partition(".")
            if name:
                if head in CARDS and name in CARDS[head].messages:
                    yield head
            elif node not in harmless or ":" in head:
                yield from set(re.split("[:/@]", head)) - words


def in_text(card, other):
    parts = (card.power, card.wild, card.super, card.classic_wild)
    texts = [card.text, card.setup, *(part.text for part in parts if part)]
    name = re.escape(other.name.en.removeprefix("The "))
    return any(re.search(rf"\b{name}(?!\w)", text.en) for text in texts if text)


def may_name(card, other):
    if card.kind == "rule" and (other.kind in ("tech", "hazard", "station") or other.reward_copies):
        return True  # a variant puts such cards in play
    return card.id in (other.id, other.alien) or in_text(card, other)


def strangers(module, source):
    tree = ast.parse(source)
    own = [RULES.cards[each] for each in owners(module, tree)]
    named = set(named_by_strings(tree, own)).union(*(made_by(each) for _, each in imports(tree)))
    others = (CARDS[each] for each in named & CARDS.keys())
    return {other.id for other in others if not any(may_name(card, other) for card in own)}


def test_no_effect_names_another_card():
    found = {each.__name__: strangers(each, source_of(each)) for each in modules()}
    assert {name: cards for name, cards in found.items() if cards} == {}


@pytest.mark.parametrize(
    ("card", "source", "named"),
    [
        ("virus", 'powers.holder_of(c, "mirror")', {"mirror"}),
        ("virus", 'face == "flare-mirror"', {"flare-mirror"}),
        ("virus", 'c.world.pile("sheet:miser:pile")', {"miser"}),
        ("virus", 'c.say("mirror.both")', {"mirror"}),
        ("virus", "from cosmic_tui.effects.aliens.base.mirror import reversal", {"mirror"}),
        ("virus", "from cosmic_tui.effects.artifacts import mobius_tubes", {"mobius-tubes"}),
        ("saboteur", 'mark.source == "mobius-tubes"', {"mobius-tubes"}),  # only a ruling does
        ("virus", 'c.say("mirror"); virus.flag("chosen"); c.number("void")', set()),
        ("virus", 'face in ("attack-06", "negotiate", "morph", "flare-virus")', set()),
        ("virus", '"""Mirror. It will void the chosen card."""', set()),
        ("healer", 'use.ability.card == "cosmic-zap"', set()),
        ("technology", '"quark-battery", "virus"', {"virus"}),
    ],
)
def test_what_counts_as_naming(card, source, named):
    module = ModuleType("made_up")
    module.card = Effects(card)
    assert strangers(module, source) == named
