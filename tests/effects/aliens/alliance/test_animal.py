from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def test_each_main_player_who_leaves_it_out_loses_a_ship():
    scene = play(red=offense(), blue=defense(ships=2), green=bystander("animal"))
    assert (scene.warp("red"), scene.warp("blue")) == (1, 1 + 2)


def test_only_the_one_who_did_not_invite_it_pays():
    scene = play(red=offense(card="attack-04"), blue=defense(), green=defense_ally("animal"))
    assert scene.warp("blue") == 0
    assert scene.logged("log.ships-lost")[0] == {"who": 0, "n": 1}


def test_zapped_it_costs_nobody_a_ship():
    scene = play(red=offense(**ZAP), blue=defense(ships=2), green=bystander("animal"))
    assert (scene.warp("red"), scene.warp("blue")) == (0, 2)


def test_all_the_winners_may_draw():
    scene = play(
        red=offense("animal"),
        blue=defense(ships=2),
        green=offense_ally(),
        yellow=offense_ally(does=["no"]),
    )
    assert [len(scene.hand(each)) for each in scene.colours] == [1, 0, 1, 0]


def test_a_loss_brings_no_party():
    assert play(red=offense(), blue=defense("animal")).logged("log.draws") == []


def test_wild_causes_a_quake_and_goes_to_animal():
    scene = Scene(
        red=offense(hand=["flare-animal"], does=["flare-animal"]),
        blue=defense("animal"),
        start="regroup",
    ).run(Phase.DESTINY)
    assert (scene.game.state.quakes, len(scene.hand("red")), len(scene.hand("blue"))) == (1, 8, 9)
    assert "flare-animal" in scene.hand("blue")


def test_super_costs_one_of_them_two():
    scene = play(
        red=offense(),
        blue=defense(ships=2),
        green=bystander("animal", hand=["flare-animal"], does=["flare-animal"]),
    )
    assert (scene.warp("red"), scene.warp("blue")) == (2, 1 + 2)


def test_by_default_a_snub_is_paid_for_with_a_ship_that_is_not_fighting():
    scene = play(red=offense(), blue=defense(), green=bystander("animal"))
    assert (scene.warp("red"), scene.totals) == (1, (14, 10))
