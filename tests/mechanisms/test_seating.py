"""A person, a colour and a place in turn order are different things."""

from cosmic_tui.engine.actions.seating import swap_colours
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.windows import AlliancesFormed
from tests.engine.made_up import rules_with
from tests.kit import Scene, bystander, defense, offense


def usurped():
    """The third person takes over the attack. The kit knows people by their first colours."""
    alien = Alien("usurper")

    @alien.clause(AlliancesFormed)
    async def usurp(c, _):
        await swap_colours(c, c.seat, c.offense)

    return Scene(
        rules=rules_with(alien),
        red=offense(ships=2, warp=3, card=None, hand=["attack-01"]),
        blue=defense(),
        green=bystander("usurper", hand=["attack-30"]),
    ).run()


def test_a_person_takes_over_a_colours_ships_and_attack_and_keeps_their_hand_and_sheet():
    scene = usurped()
    first, _, third = scene.view("blue").players
    assert (first.colour, first.warp, first.score) == ("green", 0, 0)
    assert (third.colour, third.warp, third.score) == ("red", 3, 1)
    assert scene.totals == (30 + 2, 6 + 4)
    assert (scene.hand("red"), scene.aliens("green")) == (["attack-01"], ["usurper"])


def test_the_turn_goes_round_by_colour():
    scene = usurped()
    assert scene.view("blue").order == [2, 1, 0]
    assert scene.game.clockwise_from(1) == [1, 0, 2]
    assert scene.run(until=Phase.START_TURN).game.state.turn.seat == 1
