import random

import pytest

from cosmic_tui.table import protocol as p
from cosmic_tui.table.links import BadMessage, decode_intent, decode_update, encode, link_pair
from tests.table.mutation import mutated
from tests.table.sitting import PLAIN, seated, staged

INTENTS = [p.Pick(1, ["a"]), p.Chat("やあ\n", 2), p.SetStop("plague", "never"), p.Undo()]


async def test_what_was_sent_before_closing_still_arrives():
    screen, table = link_pair()
    screen.send(p.Undo())
    screen.close()
    screen.send(p.Hurry())
    assert await table.receive() == p.Undo()
    for end in (table, table, screen):
        with pytest.raises(p.LinkClosed):
            await end.receive()


def test_an_intent_is_one_line_that_comes_back_the_same():
    assert [decode_intent(encode(intent)) for intent in INTENTS] == INTENTS
    assert b"\n" not in encode(INTENTS)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"[" * 9000,
        b'{"type":"frame"}',
        b'{"type":"undo","seat":1}',
        encode(p.Chat("x" * 20000)),
    ],
    ids=["empty", "nested", "an update", "unknown field", "too long"],
)
def test_what_is_not_an_intent_is_refused(data):
    with pytest.raises(BadMessage):
        decode_intent(data)


async def test_mangled_messages_are_refused_or_read_whole():
    async with seated(staged([0], [PLAIN] * 3), [0]) as [red]:
        frames = [red.frame]
    chance = random.Random(1)
    for decode, messages in ((decode_intent, INTENTS), (decode_update, frames)):
        refused = 0
        for _ in range(1500):
            try:
                message = decode(mutated(encode(chance.choice(messages)), chance))
            except BadMessage:
                refused += 1
            else:
                assert decode(encode(message)) == message
        assert 0 < refused < 1500
