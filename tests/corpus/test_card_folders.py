"""A card folder written for any release opens, whichever messages have changed since."""

import warnings

import pytest
import tomli_w

from cosmic_tui.catalog.errors import BadInput, Caveat
from cosmic_tui.catalog.loading import built_in, load, read_overlay
from cosmic_tui.catalog.schema import Text
from cosmic_tui.catalog.text.released import released_messages
from cosmic_tui.catalog.text.wording import Wording, messages_in, namespaces
from tests.corpus.latest import MESSAGES, messages, signature


def test_a_folder_and_a_save_may_reword_every_released_message(tmp_path):
    groups = {}
    for key, text in released_messages().items():
        group, name = key.split(".", 1)
        groups.setdefault(group, {})[name] = {"en": f"{text.en}!", "ja": text.ja}
    cards = {g: {"messages": said} for g, said in groups.items() if g not in namespaces()}
    (tmp_path / "cards.toml").write_text(tomli_w.dumps(cards), "utf-8")
    (tmp_path / "messages").mkdir()
    for group in groups.keys() & namespaces():
        (tmp_path / "messages" / f"{group}.toml").write_text(tomli_w.dumps(groups[group]), "utf-8")
    with warnings.catch_warnings(action="ignore", category=Caveat):
        overlay = read_overlay(tmp_path)
    saved = {f"{g}.{n}": text for g in groups.keys() - cards for n, text in groups[g].items()}
    for each in (overlay, {"cards": cards, "messages": saved}):
        assert Wording(load(each))("term.red") == f"{released_messages()['term.red'].en}!"


def test_an_outdated_wording_is_left_out_and_a_mistaken_one_is_refused(tmp_path, monkeypatch):
    monkeypatch.delitem(messages_in("log"), "turn")
    monkeypatch.setitem(built_in()["anti-matter"].messages, "lower-wins", Text("{n}", "{n}"))
    (tmp_path / "messages").mkdir()
    (log := tmp_path / "messages" / "log.toml").write_text('turn.en = "Go, {who:player}"')
    (tmp_path / "mine.toml").write_text('[anti-matter]\nmessages.lower-wins.en = "Low wins"')
    with pytest.warns(Caveat) as told:
        assert read_overlay(tmp_path) == {"cards": {}, "messages": {}}
    assert {each.message.about for each in told} == {"log.turn", "anti-matter.lower-wins"}
    log.write_text('tunr.en = "Go, {who:player}"')
    with pytest.raises(BadInput, match="tunr"):
        read_overlay(tmp_path)


def test_each_message_of_the_latest_format_is_as_it_was_or_is_kept_as_released():
    known = {
        signature(*each) for said in (messages(), released_messages()) for each in said.items()
    }
    assert set(MESSAGES.read_text("utf-8").splitlines()) - known == set(), "see docs/saves.md"
