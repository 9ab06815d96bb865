import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, offense_ally, play

SUPPLY = piles.sheet("saboteur")
TRAP, DECOY = "trap-token", "decoy-token"


def beside(planet):
    return piles.beside(planet, "saboteur")


def mined(tokens, **written):
    scene = Scene(
        **{"red": offense(), "blue": defense(), "green": bystander("saboteur"), **written}
    )
    for planet in scene.game.state.planets:
        scene.clear(beside(planet))
    for pile, face in tokens.items():
        scene.add(pile, face, back=piles.TOKEN, seen_by=eyes(scene.power("saboteur").holder))
    return scene


def test_it_hides_a_trap_and_two_decoys_for_each_player():
    game = Game(
        rulebook(), empty_board(Settings(players=3, aliens=("saboteur", "human", "virus")), seed=1)
    )
    game.halt_at = Phase.START_TURN
    game.go_on()
    sites = list(game.state.planets)[:9]
    game.answer(game.decisions[0].answer(*sites))
    game.answer(game.decisions[0].answer(*sites[2:5]))

    def faces(seat):
        return [
            card.face
            for planet in game.view(seat).planets
            for pile in planet.piles
            for card in pile.cards
        ]

    assert faces(0) == [DECOY] * 2 + [TRAP] * 3 + [DECOY] * 4
    assert faces(1) == [None] * 9


def test_a_trap_takes_every_ship_on_the_planet():
    scene = mined({beside("blue-1"): TRAP}, yellow=bystander(colonies={"blue-1": 2})).run()
    assert (scene.warp("red"), scene.warp("yellow"), scene.pile(SUPPLY)) == (4, 2, [TRAP])


def test_the_planet_is_named_before_its_token_is_turned_up():
    scene = mined({beside("blue-1"): TRAP}).run()
    told = [event.message for event in scene.game.events if "at" in event.message.values]
    assert [(each.key, each.values["at"]) for each in told if "card" in each.values] == [
        ("log.aimed-at", "blue-1"),
        ("saboteur.turns-up", "blue-1"),
    ]


def test_a_trap_stops_a_fifth_colony():
    four = {f"blue-{n}": 1 for n in range(2, 6)}
    assert mined({beside("blue-1"): TRAP}, red=offense(colonies=four)).run().winners == []


def test_a_decoy_does_nothing():
    scene = mined({beside("blue-1"): DECOY}).run()
    assert (scene.score("red"), scene.pile(SUPPLY)) == (1, [DECOY])


def test_zapped_the_token_stays_hidden():
    scene = mined(
        {beside("blue-1"): TRAP}, red=offense(hand=["cosmic-zap"], does=["cosmic-zap"])
    ).run()
    assert (scene.score("red"), scene.pile(beside("blue-1"))) == (1, [TRAP])


def test_it_lays_a_token_from_its_supply():
    scene = mined(
        {SUPPLY: TRAP},
        green=bystander("saboteur", does=["tokens:lay", TRAP, "blue-1"]),
        start="regroup",
    ).run()
    assert scene.warp("red") == 4


@pytest.mark.parametrize(("source", "pick"), [(beside("red-2"), "red-2"), (SUPPLY, TRAP)])
def test_it_swaps_two_tokens_once(source, pick):
    tokens = {beside("blue-1"): DECOY, beside("red-3"): DECOY, source: TRAP}
    scene = mined(
        tokens, green=bystander("saboteur", does=["tokens:swap", "blue-1", pick]), start="regroup"
    ).run()
    assert (scene.warp("red"), scene.pile(source)[0]) == (4, DECOY)
    assert sum(each.window == "EncounterStarts" for each in scene.asked) == 1


def test_a_token_goes_with_a_stolen_planet():
    scene = mined({beside("blue-3"): TRAP}, yellow=bystander("the-claw", does=["blue-3"]))
    scene.add(piles.sheet("the-claw"), "attack-06")
    [planet] = [each for each in scene.run().view("red").planets if each.piles]
    assert (planet.id, planet.system) == ("blue-3", 3)


def test_super_makes_a_decoy_a_trap_for_a_negotiate():
    scene = mined(
        {beside("blue-1"): DECOY},
        green=bystander("saboteur", hand=["flare-saboteur", "negotiate"], does=["flare-saboteur"]),
    ).run()
    assert (scene.warp("red"), scene.hand("green")) == (4, ["flare-saboteur"])


@pytest.mark.parametrize(
    ("own", "theirs", "left"),
    [("attack-10", "attack-40", 0), ("attack-10", "attack-06", 2), ("negotiate", "negotiate", 0)],
)
def test_wild_hostages_die_with_a_loss_or_a_failed_deal(own, theirs, left):
    scene = play(
        red=offense(card=own, hand=["flare-saboteur"], does=["flare-saboteur"]),
        blue=defense(card=theirs, colonies={"red-2": 2}),
    )
    assert scene.ships("blue", "red-2") == left


def test_wild_hostages_cannot_be_moved_by_other_effects():
    scene = play(
        red=offense(colonies={"blue-1": 1}, hand=["flare-saboteur"], does=["flare-saboteur"]),
        blue=defense(),
    )
    assert (scene.outcome, scene.ships("blue", "blue-1")) == ("offense", 4)


def test_wild_hostages_can_leave_in_a_deal():
    scene = play(
        red=offense(card="negotiate", hand=["flare-saboteur"], does=["flare-saboteur"]),
        blue=defense(card="negotiate", colonies={"red-2": 2}),
        answers={"ask.deal": [["colony:0:1:red-3"]] * 2, "ask.deal-ships": [["red-2"]]},
    )
    assert (scene.ships("blue", "red-2"), scene.ships("blue", "red-3")) == (1, 1)


def test_a_token_returns_from_a_planet_that_the_entropy_beast_devours():
    scene = mined(
        {beside("blue-3"): TRAP}, yellow=bystander(colonies={"blue-3": 2}), destiny=["destiny-wild"]
    )
    scene.add(piles.HAZARDS, "the-entropy-beast", back=piles.HAZARD)
    scene.run()
    assert ("blue-3" in scene.game.state.planets, scene.pile(SUPPLY)) == (False, [TRAP])
    assert scene.view("red").players[2].powers[0].piles[0].cards[0].face is None


def test_a_colony_from_a_deal_springs_a_trap():
    scene = mined(
        {beside("blue-5"): TRAP},
        red=offense(card="negotiate"),
        blue=defense(card="negotiate"),
        deal=True,
    ).run()
    assert (scene.game.occupants("blue-5"), scene.score("red")) == ([], 0)


@pytest.mark.parametrize("token", [TRAP, DECOY])
@pytest.mark.parametrize("alien", ["saboteur", None])
def test_by_default_everyone_steers_clear_of_any_token(alien, token):
    scene = mined(
        {beside("blue-1"): token},
        red=offense(alien),
        blue=defense(ships=1),
        green=bystander(None if alien else "saboteur"),
    )
    assert scene.until("ask.planet").default != ["blue-1"]


def test_nobody_else_sees_it_pick_the_token_to_swap():
    tokens = {beside("green-1"): DECOY, beside("red-3"): TRAP}
    scene = mined(tokens, green=bystander("saboteur", does=["tokens:swap"]), start="regroup")
    assert scene.until("saboteur.swap-first").secret


@pytest.mark.parametrize(("filth", "lost"), [("red", 0), ("yellow", 4)])
def test_a_trap_and_filth_go_in_timing_order(filth, lost):
    aliens = {filth: "filth"}
    scene = mined(
        {beside("blue-1"): TRAP},
        red=offense(aliens.get("red")),
        yellow=offense_ally(aliens.get("yellow")),
    ).run()
    assert (scene.warp(filth), scene.warp("blue")) == (4, lost)


def test_going_back_to_a_colony_is_landing():
    scene = mined(
        {beside("red-1"): TRAP}, red=offense(warp=1, does=["red-1"]), start="regroup"
    ).run()
    assert (scene.ships("red", "red-1"), scene.warp("red"), scene.pile(SUPPLY)) == (0, 5, [TRAP])


def test_by_default_ships_go_back_to_a_colony_without_a_token():
    scene = mined({beside("red-5"): TRAP}, red=offense(warp=1), start="regroup").run()
    assert scene.warp("red") == 0


def test_after_mobius_tubes_tokens_are_turned_over_once_everyone_has_landed():
    scene = mined(
        {beside("red-1"): TRAP, beside("red-2"): DECOY},
        red=offense(
            warp=2,
            colonies={"red-1": 1},
            hand=["mobius-tubes"],
            does=["mobius-tubes", "red-1,red-2"],
        ),
        yellow=bystander(warp=2, colonies={"red-1": 1}, does=["red-1,red-1"]),
        start="regroup",
    ).run()
    assert (scene.warp("yellow"), scene.game.occupants("red-1")) == (3, [])
    assert scene.pile(SUPPLY) == [TRAP, DECOY]
