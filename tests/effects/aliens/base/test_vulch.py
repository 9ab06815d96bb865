from tests.kit import bystander, defense, offense, play

CALM = {"hand": ["emotion-control"], "does": ["emotion-control"]}
DECK = ["attack-04"] * 8


def test_salvages_a_played_artifact():
    assert play(red=offense("vulch"), blue=defense(**CALM)).hand("red") == ["emotion-control"]


def test_salvages_artifacts_that_are_discarded_unplayed():
    blue = defense(card=None, hand=["quash", "plague", "flare-void"])
    assert play(red=offense("vulch"), blue=blue, deck=DECK).hand("red") == ["plague", "quash"]


def test_leaves_its_own():
    assert play(red=offense("vulch", **CALM), blue=defense()).hand("red") == []


def test_collects_a_chain_of_zaps_only_once_it_is_settled():
    scene = play(
        green=offense(hand=["mobius-tubes"], does=["mobius-tubes"], warp=3),
        red=defense(hand=["card-zap"], does=["card-zap"]),
        blue=bystander("vulch"),
        start="regroup",
    )
    assert (scene.hand("blue"), scene.warp("green")) == (["card-zap", "mobius-tubes"], 2)
    assert not scene.offered("blue")


def test_zapped_it_salvages_nothing():
    green = bystander(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("vulch"), blue=defense(**CALM), green=green).hand("red") == []


def test_salvages_the_cards_of_a_zap_that_fails():
    scene = play(
        red=offense("vulch"),
        blue=defense(**CALM),
        green=bystander(hand=["cosmic-zap"], does=["cosmic-zap"]),
        yellow=bystander(hand=["card-zap"], does=["card-zap:green"]),
    )
    assert scene.hand("red") == ["card-zap", "cosmic-zap", "emotion-control"]


def test_keeps_its_artifacts_on_top_of_a_new_hand():
    scene = play(
        red=offense(), blue=defense("vulch", card=None, hand=["quash", "flare-void"]), deck=DECK
    )
    assert scene.hand("blue") == [*DECK[1:], "quash"]


def test_super_salvages_every_flare_of_a_discard():
    scene = play(
        red=offense("vulch", hand=["flare-vulch"], does=["flare-vulch"]),
        blue=defense(card=None, hand=["flare-void", "flare-will"]),
        deck=DECK,
    )
    assert scene.hand("red") == ["flare-void", "flare-vulch", "flare-will"]


def test_super_keeps_flares_through_a_new_hand():
    flares = ["flare-void", "flare-vulch"]
    blue = defense("vulch", card=None, hand=flares, does=["flare-vulch"])
    assert play(red=offense(), blue=blue, deck=DECK).hand("blue") == [*DECK[1:], *flares]


def test_wild_discards_the_cards_passed_until_it_keeps_one():
    scene = play(
        red=offense(hand=["flare-vulch"], does=["flare-vulch", "no", "yes"]),
        blue=defense(hand=["attack-04", "morph", "attack-40"], does=["attack-04", "morph"]),
    )
    assert (scene.hand("red"), scene.hand("blue")) == (["flare-vulch", "morph"], ["attack-40"])


def test_super_lasts_for_the_rest_of_the_encounter():
    scene = play(
        red=offense(hand=["flare-human"], does=["flare-human"]),
        blue=defense(card=None, hand=["flare-void"]),
        green=bystander("vulch", hand=["flare-vulch"], does=["flare-vulch", "vulch/flares"]),
        deck=DECK,
    )
    assert scene.hand("green") == ["flare-human", "flare-void", "flare-vulch"]


def test_super_played_for_a_discard_also_keeps_flares_through_a_later_new_hand():
    scene = play(
        red=offense(card=None, hand=["flare-void"]),
        blue=defense("vulch", card=None, hand=["flare-vulch"], does=["flare-vulch"]),
        deck=DECK * 2,
        start="start-turn",
    )
    assert scene.hand("blue") == [*DECK[1:], "flare-void", "flare-vulch"]


def test_wild_is_passed_an_artifact_again_each_time_that_vulch_salvages_it():
    scene = play(
        red=offense(hand=["flare-vulch"], does=["flare-vulch", "no", "no", "yes"]),
        blue=defense("vulch", hand=["quash", "morph"], does=["quash"] * 3),
    )
    assert (scene.hand("red"), scene.hand("blue")) == (["flare-vulch", "quash"], ["morph"])


def test_by_default_wild_keeps_the_card_that_comes_back():
    scene = play(
        red=offense(hand=["flare-vulch"], does=["flare-vulch"]),
        blue=defense("vulch", hand=["quash", "attack-40"]),
    )
    assert (scene.hand("red"), scene.hand("blue")) == (["flare-vulch", "quash"], ["attack-40"])


def test_wild_has_no_opponent_in_a_council_without_a_defense():
    gift = ["any-card:0:1:"]
    scene = play(
        red=offense(hand=["flare-vulch"], colonies={"red-2": 0}, does=["red-2"]),
        blue=defense(),
        destiny=["destiny-red"],
        hazards=["galactic-council"],
        answers={"ask.deal": [gift, gift]},
    )
    assert (scene.outcome, scene.offered("red")) == ("deal", set())
