"""What a card can keep: captured ships, named piles and counters, and typed or secret marks."""

import pytest

from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.sight.imagining import reshuffle_unknown
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.moments import Losing
from cosmic_tui.engine.timing.windows import Launched
from tests import properties
from tests.engine.made_up import rules_with
from tests.kit import Scene, bystander, defense, offense


def scene_with(alien, blue=None, messages=()):
    rules = rules_with(alien, messages=messages)
    return Scene(rules=rules, red=offense(), blue=blue or defense(), green=bystander(alien.id))


def gaoler(most):
    alien = Alien("gaoler")
    cells = alien.berth()

    @alien.clause(Losing, tier=Tier.FIRST)
    async def capture(c, loss):
        loss.capture(min(most, loss.to_warp), cells, "gaoler")

    return alien


def test_captured_ships_stand_on_the_sheet_and_the_rest_go_to_the_warp():
    scene = scene_with(gaoler(3)).run()
    assert (scene.ships("blue", piles.aboard("gaoler")), scene.warp("blue")) == (3, 1)
    _, blue, green = scene.view("red").players
    assert (blue.elsewhere, green.powers[0].ships) == (3, {blue.seat: 3})


def test_captured_ships_are_past_rescue():
    scene = scene_with(gaoler(4), defense("zombie")).run()
    assert scene.ships("blue", piles.aboard("gaoler")) == 4


def test_a_sheet_keeps_its_piles_and_counters_apart():
    alien = Alien("collector")
    left, right = alien.pile("left"), alien.pile("right")
    alien.pile("empty")
    debts, favours = alien.counter("debts"), alien.counter("favours")
    scene = scene_with(alien, messages=["left", "right", "empty"])
    scene.add(left, "attack-40")
    scene.add(right, "morph", seen_by=0)
    debts.set(scene.power("collector"), 2)
    favours.set(scene.power("collector"), 7)
    scene.until("ask.invite")
    [power] = properties.restored(scene.game).view(0).players[2].powers
    assert power.counters == {"debts": 2, "favours": 7}
    shown = {pile.name: [card.face for card in pile.cards] for pile in power.piles}
    assert shown == {"left": ["attack-40"], "right": [None]}


def plotter():
    alien = Alien("plotter")
    plot = alien.mark("plot", int, might_be=lambda _: range(100))

    @alien.clause(Launched)
    async def scheme(c, _):
        c.leave(plot, 42, label=c.message("plot"))

    return scene_with(alien, messages=["plot"])


def test_a_secret_mark_is_seen_and_known_only_by_its_player():
    scene = plotter()
    scene.until("ask.invite")
    assert [len(scene.game.view(seat).marks) for seat in (0, 1, 2, None)] == [0, 0, 1, 0]

    def imagined(seat, seed):
        copy = properties.restored(scene.game)
        reshuffle_unknown(copy, seat, seed)
        return copy.state.marks[0].data

    assert {imagined(2, seed) for seed in range(5)} == {42}
    assert len({imagined(0, seed) for seed in range(5)}) > 1


@pytest.mark.parametrize(("lasts", "left"), [("encounter", 0), ("game", 1)])
def test_a_mark_lasts_as_long_as_it_was_declared_to(lasts, left):
    alien = Alien("scribe")
    note = alien.flag("note", lasts)

    @alien.clause(Launched)
    async def write(c, _):
        c.leave(note)

    scene = scene_with(alien)
    scene.answers["ask.second-encounter"] = [["no"]]
    assert len(scene.run(unused=True).run(until=Phase.START_TURN).game.state.marks) == left


def test_a_mark_cannot_be_left_without_its_data():
    alien = Alien("scribe")
    note = alien.mark("note", int)

    @alien.clause(Launched)
    async def write(c, _):
        c.leave(note)

    with pytest.raises(TypeError, match="a note holds"):
        scene_with(alien).run()
