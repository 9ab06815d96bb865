"""What happens at once is settled at once."""

import pytest

from cosmic_tui.engine.actions import decks, ships
from cosmic_tui.engine.public.terms import WARP, Phase
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.moments import Drew, Lost
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import Launched
from tests.engine.made_up import rules_with
from tests.kit import Scene, bystander, defense, offense


def heard_of(deed):
    """Each loss with all the ships in the warp as it is heard of, and each draw with its count."""
    heard, doer, witness = [], Alien("doer"), Alien("witness")

    @doer.clause(Launched)
    async def act(c, _):
        await deed(c)

    @witness.clause(Lost)
    async def hear_loss(c, _):
        heard.append(("lost", sum(c.world.count(seat, WARP) for seat in c.world.seats)))

    @witness.clause(Drew)
    async def hear_draw(c, drew):
        heard.append(("drew", drew.count))

    players = {"red": offense("doer"), "blue": defense(), "green": bystander("witness")}
    game = Scene(rules=rules_with(doer, witness), **players).game
    # Not by the kit, which would play it a second time to check that it can be restored.
    game.halt_at = Phase.ALLIANCE
    game.go_on()
    while game.decisions:
        game.answer(game.decisions[0].answer(*game.decisions[0].default))
    return heard


async def strike(c):
    await ships.lose(c, 1, {"blue-2": 1})
    await decks.draw(c, 0, 1)
    await ships.lose(c, 2, {"green-2": 1})
    await decks.draw(c, 0, 2)


def test_one_after_another_each_is_heard_of_as_it_happens():
    assert heard_of(strike) == [("lost", 1), ("drew", 1), ("lost", 2), ("drew", 2)]


@pytest.mark.parametrize(
    ("held", "heard"),
    [
        ((), [("lost", 2), ("drew", 3), ("lost", 2)]),
        ((Lost,), [("drew", 1), ("drew", 2), ("lost", 2), ("lost", 2)]),
    ],
)
def test_what_is_held_back_is_heard_of_at_the_end_and_draws_count_as_one(held, heard):
    async def deed(c):
        async with at_once(c, *held):
            await strike(c)

    assert heard_of(deed) == heard


def test_an_inner_whole_waits_for_the_outer():
    async def deed(c):
        async with at_once(c):
            async with at_once(c):
                await ships.lose(c, 1, {"blue-2": 1})
            await ships.lose(c, 2, {"green-2": 1})

    assert heard_of(deed) == [("lost", 2), ("lost", 2)]
