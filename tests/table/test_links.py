import pytest

from cosmic_tui.table import protocol as p
from cosmic_tui.table.links import link_pair


async def test_what_was_sent_before_closing_still_arrives():
    screen, table = link_pair()
    screen.send(p.Undo())
    screen.close()
    screen.send(p.Hurry())
    assert await table.receive() == p.Undo()
    for end in (table, table, screen):
        with pytest.raises(p.LinkClosed):
            await end.receive()
