from tests.kit import defense, defense_ally, offense, play

DECK = ["attack-40", "attack-01", "attack-04", "attack-30"]


def test_it_places_the_ships_deals_the_cards_and_keeps_an_extra_one():
    scene = play(
        red=offense(card="attack-01"),
        blue=defense("quartermaster", does=["green-5", "cosmic", "attack-04", "attack-01"]),
        green=defense_ally(ships=2, warp=1, colonies={"green-5": 1}),
        yellow=defense_ally(ships=1),
        deck=DECK,
    )
    assert [scene.hand(each) for each in ("blue", "green", "yellow")] == [
        ["attack-40"],
        ["attack-04"],
        ["attack-01"],
    ]
    assert (scene.warp("green"), scene.ships("green", "green-5") > 1) == (0, True)


def test_it_may_take_a_ship_instead():
    scene = play(
        red=offense("quartermaster", card="attack-01", does=["ship"]),
        blue=defense(),
        green=defense_ally(ships=1),
        deck=DECK,
    )
    assert (scene.warp("red"), scene.hand("red"), scene.hand("green")) == (3, [], ["attack-40"])


def both_due(red=None, **own):
    return play(
        red=red or offense(card="attack-01"),
        blue=defense(),
        green=defense_ally("quartermaster", ships=1, **own),
        yellow=defense_ally(ships=1),
        deck=DECK,
    )


def test_its_own_rewards_come_afterwards_with_no_extra():
    scene = both_due()
    assert (scene.hand("green"), scene.hand("yellow")) == (["attack-01"], ["attack-40"])


def test_zapped():
    scene = both_due(offense(card="attack-01", hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert (scene.hand("green"), scene.hand("yellow")) == (["attack-40"], ["attack-01"])


def test_wild_supplies_from_the_hand():
    scene = play(
        red=offense(
            card="attack-01",
            hand=["flare-quartermaster", "attack-00"],
            does=["flare-quartermaster"],
        ),
        blue=defense(),
        green=defense_ally(ships=2),
        deck=DECK,
    )
    assert scene.hand("green") == ["attack-00", "attack-40"]


def test_super_mixes_in_its_hand():
    scene = both_due(hand=["flare-quartermaster", "attack-00"], does=["flare-quartermaster"])
    assert (scene.hand("green"), scene.hand("yellow")) == (
        ["attack-01", "attack-40", "flare-quartermaster"],
        ["attack-00"],
    )
