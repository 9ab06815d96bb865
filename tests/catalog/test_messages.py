"""Every string exists in both languages, with the same placeholders."""

import ast
import re
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

import cosmic_tui
from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.input.placeholders import check_placeholders, placeholders
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.schema import Text
from cosmic_tui.catalog.text.wording import Wording, messages_in, namespaces

KEY = re.compile(r"([a-z][a-z0-9-]*)\.(?!(?:toml|tcss|json|log|py|txt|tmp|sock)$)([\w-]*)")
KINDS = {"", "player", "card", "place", "side", "message", "signed", "summary", "wild", "super"}
JAPANESE = re.compile("[ぁ-ヶ一-鿿]")
WORDERS = {"message", "refusal", "worded"}


@pytest.fixture(scope="module")
def messages():
    groups = [(card.id, card.messages) for card in built_in()]
    groups += [(namespace, messages_in(namespace)) for namespace in namespaces()]
    return {f"{group}.{name}": text for group, said in groups for name, text in said.items()}


@pytest.fixture(scope="module")
def source():
    paths = Path(cosmic_tui.__file__).parent.rglob("*.py")
    return [(path, node) for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, msgspec.Struct):
        yield from texts_in(msgspec.structs.astuple(value))
    elif isinstance(value, tuple):
        for item in value:
            yield from texts_in(item)


def test_both_languages_of_a_message_take_the_same_values(messages):
    faults = []
    for key, text in messages.items():
        try:
            check_placeholders(text, text)
        except BadInput as error:
            faults.append(f"{key}: {error}")
        kinds = {kind for _, kind in placeholders(text.en + text.ja) if kind.count("|") != 1}
        if not kinds <= KINDS or not (text.en and text.ja):
            faults.append(f"{key}: an unknown kind of placeholder, or no words")
    assert not faults, "\n".join(faults)


def test_no_sentence_is_left_in_english(messages):
    def prose(text):
        return len(re.findall("[a-z]{2,} ", re.sub("{.*?}", "", text.en))) >= 3

    assert [k for k, text in messages.items() if prose(text) and not JAPANESE.search(text.ja)] == []


def test_every_card_is_written_in_both_languages():
    for card in built_in():
        for text in texts_in(card):
            assert text.en.strip(), card.id
            assert JAPANESE.search(text.ja), (card.id, text.ja)
            assert text.en.count("**") % 2 == text.ja.count("**") % 2 == 0, card.id


def test_no_message_file_hides_the_messages_of_a_card():
    namesakes = [card for card in built_in() if card.id in namespaces()]
    assert not [card.id for card in namesakes if card.messages.keys() & messages_in(card.id)]


def test_a_card_may_have_the_name_of_a_message_file():
    card = replace(built_in()["virus"], id="judge", messages={"fiat": Text("By fiat", "命令")})
    wording = Wording(Catalog([card]))
    assert wording.template("judge.fiat") == "By fiat"
    assert wording.template("judge.totals") == messages_in("judge")["totals"].en


def test_every_key_in_the_source_exists(messages, source):
    # The start of an f-string, such as "term." or "ask.ships-", must begin some key.
    starts = {
        id(node.values[0]) for _, node in source if isinstance(node, ast.JoinedStr) and node.values
    }
    missing = []
    for path, node in source:
        found = isinstance(node, ast.Constant) and KEY.fullmatch(str(node.value))
        if not found or not (found[1] in namespaces() or found[1] in built_in()):
            continue
        is_start = id(node) in starts or found[0].endswith((".", "-"))
        if not (
            any(key.startswith(found[0]) for key in messages) if is_start else found[0] in messages
        ):
            missing.append(f"{path.name}:{node.lineno} {found[0]}")
    assert not missing, "\n".join(missing)


def test_a_message_is_given_every_value_that_it_shows(messages, source):
    faults = []
    for path, node in source:
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(key))], keywords) if name in WORDERS:
                given = {keyword.arg for keyword in keywords}
                if key not in messages:
                    faults.append(f"{path.name}:{node.lineno} {key} does not exist")
                elif None not in given and (
                    absent := {name for name, _ in placeholders(messages[key].en)} - given
                ):
                    faults.append(f"{path.name}:{node.lineno} {key} lacks {absent}")
    assert not faults, "\n".join(faults)
