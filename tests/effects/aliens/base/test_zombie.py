from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

FLARE = {"hand": ["flare-zombie"], "does": ["flare-zombie"]}
ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def test_its_ships_return_to_other_colonies():
    scene = play(red=offense(), blue=defense("zombie"))
    assert (scene.warp("blue"), scene.ships("blue", "blue-1")) == (0, 0)


def test_zapped_they_go_to_the_warp():
    assert play(red=offense(**ZAP), blue=defense("zombie")).warp("blue") == 4


def test_a_ship_paid_as_a_price_is_saved_and_counts_as_paid():
    scene = play(
        red=offense(), blue=defense("zombie", hand=["flare-shadow"], does=["flare-shadow"])
    )
    assert (scene.warp("blue"), scene.warp("red")) == (0, 4)


def test_already_zapped_it_cannot_offer_to_free_ships():
    scene = Scene(
        red=offense("zombie", card="negotiate"),
        blue=defense(card="negotiate", warp=3, **ZAP),
        green=bystander(hand=["plague"], does=["plague:red"]),
        start="regroup",
    )
    scene.add("hand:0", "negotiate")
    assert not [each for each in scene.until("ask.deal").options if each.term.kind == "favour"]


def test_wild_saves_one_ship():
    assert play(red=offense(), blue=defense(**FLARE)).warp("blue") == 3


def test_super_gives_each_of_its_allies_a_fifth_ship_from_the_warp():
    scene = play(
        red=offense("zombie", **FLARE),
        blue=defense(),
        green=offense_ally(warp=2),
        yellow=defense_ally(warp=2),
    )
    assert (scene.totals, scene.warp("green")) == ((19, 14), 1)


def test_frees_ships_in_a_deal_with_no_chance_of_a_zap():
    terms = ["favour:0:1:zombie"] * 2 + ["colony:1:0:blue-2"]
    scene = play(
        red=offense("zombie", card="negotiate"),
        blue=defense(card="negotiate", warp=3),
        green=bystander(hand=["cosmic-zap"]),
        answers={"ask.deal": [terms, terms]},
    )
    assert (scene.warp("blue"), scene.score("red"), scene.offered("green")) == (1, 1, set())


def test_cannot_free_the_ships_of_a_player_outside_the_deal():
    scene = Scene(
        red=offense("zombie", card="negotiate"),
        blue=defense(card="negotiate", warp=1),
        green=bystander(warp=1),
    )
    favours = [each.id for each in scene.until("ask.deal").options if each.term.kind == "favour"]
    assert favours == ["favour:0:1:zombie"]


def test_saved_ships_earn_no_compensation():
    scene = play(red=offense(hand=["morph"]), blue=defense("zombie", card="negotiate"))
    assert scene.hand("blue") == []


def test_cannot_keep_colonies_that_are_all_lost_at_once():
    scene = play(
        red=offense("zombie", colonies={"blue-2": 1, "blue-3": 1}),
        blue=defense(
            "vacuum",
            ships=2,
            hand=["flare-vacuum"],
            does=["red,red", "flare-vacuum", "blue-2,blue-3"],
        ),
    )
    assert (scene.score("red"), scene.warp("red")) == (1, 0)
