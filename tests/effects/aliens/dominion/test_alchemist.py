from tests.kit import Scene, bystander, defense, offense


def alchemy(*does, hand=("attack-08",), alien="alchemist", red=None):
    green = bystander(alien, hand=list(hand), does=list(does))
    return Scene(
        red=red or offense(),
        blue=defense(),
        green=green,
        discard=["attack-12", "attack-40", "plague"],
    )


def test_a_ship_buys_an_attack_within_four_once():
    scene = alchemy("power", "power").run(unused=True)
    assert (scene.hand("green"), scene.warp("green"), scene.unused("green")) == (
        ["attack-12"],
        1,
        ["power"],
    )


def test_it_reaches_any_discard_pile():
    scene = alchemy("power", hand=["negotiate"])
    scene.add("discards:reward", "crooked-deal", back="reward")
    assert scene.run().hand("green") == ["crooked-deal"]


def test_zapped_it_pays_nothing():
    scene = alchemy("power", red=offense(hand=["cosmic-zap"], does=["cosmic-zap"])).run()
    assert (scene.hand("green"), scene.warp("green")) == (["attack-08"], 0)


def test_wild_swaps_a_non_encounter_card_for_free():
    scene = alchemy(
        "flare-alchemist", hand=["flare-alchemist", "quash", "attack-08"], alien=None
    ).run()
    assert (scene.hand("green"), scene.warp("green")) == (
        ["attack-08", "flare-alchemist", "plague"],
        0,
    )


def test_super_takes_any_attack():
    scene = alchemy("power", "flare-alchemist", hand=["flare-alchemist", "attack-01"]).run()
    assert scene.hand("green") == ["attack-40", "flare-alchemist"]
