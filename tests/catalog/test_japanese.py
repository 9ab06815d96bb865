"""Japanese that has misled a reader stays out of every message and card."""

import re

import pytest

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.text.wording import Wording, messages_in, namespaces
from tests.catalog.test_messages import texts_in

# Each pattern, and what to write in its place.
MISLEADING = {
    "待った(?![らりねのよぞ])": "割り込む: 待った takes a move back",
    "山札": "デッキ, as on the cards",
    "隻まで(増やす|減らす|増減)": "最大4隻ぶん増減: まで reads as the total",
    "が選んだ自分の": "自分の宇宙船（勝者が選ぶ）: 自分 could be the chooser",
    r":player\}\{\w+\}": "黄の4隻: 黄4 is a planet",
    "送る援軍": "援軍に出す宇宙船: 援軍 are players",
    "交渉を公開": "交渉カードを公開: 交渉 is also the deal",
    "[枚隻]を約束": "2枚渡すと約束: it needs its verb",
    "^空$": "なし: 空 reads as the sky",
    "^配る$": "おまかせ",
}


def japanese_of_cards():
    for card in built_in():
        for text in (*texts_in(card), *card.messages.values()):
            yield card.id, text.ja


@pytest.mark.parametrize("pattern", MISLEADING, ids=range(len(MISLEADING)))
def test_no_text_has_wording_that_misled(pattern):
    texts = [(f"{n}.{key}", text.ja) for n in namespaces() for key, text in messages_in(n).items()]
    found = [key for key, text in (*texts, *japanese_of_cards()) if re.search(pattern, text)]
    assert not found, MISLEADING[pattern]


def test_an_alien_is_never_taken_for_a_person():
    assert all(alien.name.ja.endswith("族") for alien in built_in().of_kind("alien"))
    assert [card for card, text in japanese_of_cards() if re.search("人間(?!族)", text)] == []


@pytest.mark.parametrize(
    ("key", "card", "worded"),
    [
        ("window.Announced", "human", "ゆきが人間族の能力を宣言しました"),
        ("window.Announced", "flare-human", "ゆきが人間族のフレアを宣言しました"),
        ("window.Used", "zombie", "ゆきがゾンビ族の能力を使いました"),
        ("log.uses-power", "zombie", "ゆきがゾンビ族の能力を使った"),
        ("log.reveals", "negotiate", "ゆきが交渉カードを公開"),
        ("log.reveals", "attack-08", "ゆきが攻撃 08を公開"),
    ],
)
def test_a_sentence_says_whether_a_power_or_a_card_is_meant(key, card, worded):
    assert Wording(built_in(), "ja", ["red"], ["ゆき"])(key, who=0, card=card) == worded
