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


def test_frees_anyones_ships_in_a_deal_with_no_chance_of_a_zap():
    terms = ["favour:0:1:zombie"] * 2 + ["favour:0:2:zombie", "colony:1:0:blue-2"]
    scene = play(
        red=offense("zombie", card="negotiate"),
        blue=defense(card="negotiate", warp=3),
        green=bystander(warp=1, hand=["cosmic-zap"]),
        answers={"ask.deal": [terms, terms]},
    )
    assert (scene.warp("blue"), scene.warp("green"), scene.score("red")) == (1, 0, 1)
    assert not scene.offered("green")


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
