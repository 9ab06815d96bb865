import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, offense

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def stack_unused(scene, *aliens):
    """The first is the top one."""
    game = scene.game
    flares = {game.entry(card).alien: card for card in game.pile(piles.UNUSED_FLARES)}
    for alien in reversed(aliens):
        game.put(flares[alien], piles.UNUSED_FLARES, None)
    return scene


def regrouping(red=None, variants=(), **blue):
    return Scene(
        red=offense(**red or {}),
        blue=defense("chrysalis", **blue),
        start="regroup",
        variants=list(variants),
    )


def tokens(scene):
    return scene.run(Phase.DESTINY).power("chrysalis").counters["tokens"]


def test_it_sheds_one_of_its_tokens_an_encounter():
    assert (tokens(regrouping()), tokens(regrouping(variants=["four-planets"]))) == (7, 5)


def test_zapped_it_sheds_none():
    assert tokens(regrouping(ZAP)) == 8


def test_super_sheds_two():
    assert tokens(regrouping(hand=["flare-chrysalis"], does=["flare-chrysalis"])) == 6


def test_with_the_last_it_becomes_one_of_ten_that_needs_no_setup():
    scene = stack_unused(regrouping(tokens=1), "miser", "virus")
    unused = len(scene.pile(piles.UNUSED_FLARES))
    choice = scene.until("chrysalis.which")
    assert "miser" not in {each.id for each in choice.options}
    scene.answer(choice, "virus")
    assert scene.run().totals == (14, 24)
    assert (scene.aliens("blue"), scene.hand("blue")) == (["virus"], ["flare-virus"])
    assert len(scene.pile(piles.UNUSED_FLARES)) == unused - 10


def test_with_no_alien_to_become_it_stays():
    scene = regrouping(tokens=1)
    scene.clear(piles.UNUSED_FLARES)
    assert scene.run().aliens("blue") == ["chrysalis"]


@pytest.mark.parametrize(("answer", "total"), [("yes", 40), ("no", 18)])
def test_wild_is_another_alien_for_the_encounter_and_the_flares_leave_the_game(answer, total):
    scene = Scene(
        red=offense("human", hand=["flare-chrysalis"], does=["flare-chrysalis", answer]),
        blue=defense(),
    )
    stack_unused(scene, "miser", "virus").run()
    assert (scene.totals[0], scene.aliens("red")) == (total, ["human"])
    assert scene.pile(piles.OUT) == ["flare-miser", "flare-virus"]
