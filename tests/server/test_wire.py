import random

import pytest

from cosmic_tui.hosting.wire import NEWS, WORDS, BadMessage, decode
from cosmic_tui.table import protocol as p
from tests.table.mutation import mutated
from tests.table.sitting import PLAIN, seated, staged
from tests.table.wire import encode

INTENTS = [p.Pick(1, ["a"]), p.Chat("やあ\n", 2), p.SetStop("plague", "never"), p.Undo()]


def test_an_intent_is_one_line_that_comes_back_the_same():
    assert [decode(WORDS, encode(intent)) for intent in INTENTS] == INTENTS
    assert b"\n" not in encode(INTENTS)


@pytest.mark.parametrize(
    "data",
    [b"", b"[" * 9000, b'{"type":"frame"}', b'{"type":"undo","seat":1}'],
    ids=["empty", "nested", "an update", "unknown field"],
)
def test_what_is_not_an_intent_is_refused(data):
    with pytest.raises(BadMessage):
        decode(WORDS, data)


async def test_mangled_messages_are_refused_or_read_whole():
    async with seated(staged([0], [PLAIN] * 3), [0]) as [red]:
        frames = [red.frame]
    chance = random.Random(1)
    for decoder, messages in ((WORDS, INTENTS), (NEWS, frames)):
        refused = 0
        for _ in range(1500):
            try:
                message = decode(decoder, mutated(encode(chance.choice(messages)), chance))
            except BadMessage:
                refused += 1
            else:
                assert decode(decoder, encode(message)) == message
        assert 0 < refused < 1500
