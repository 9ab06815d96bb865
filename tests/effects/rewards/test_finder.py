from tests.kit import bystander, defense, offense, play


def search(*does):
    return play(
        red=offense(),
        blue=defense(hand=["finder"], does=["finder:green", *does]),
        green=bystander(hand=["attack-08", "attack-08", "plague"]),
    )


def test_takes_one_copy_of_the_named_card():
    assert search("attack-08", "yes").hand("blue") == ["attack-08"]


def test_need_not_take_it():
    assert search("attack-08", "no").hand("blue") == []


def test_a_miss_still_shows_the_hand_to_its_player_alone():
    scene = search("attack-40")
    seen = {
        colour: [card.face for card in scene.view(colour).players[2].hand]
        for colour in ("red", "blue")
    }
    assert seen == {"red": [None] * 3, "blue": ["attack-08", "attack-08", "plague"]}


def test_onlookers_cannot_tell_a_miss_from_a_card_that_was_left():
    def asked(scene):
        return [each.secret for each in scene.asked if each.source == "finder"]

    assert asked(search("attack-40")) == asked(search("attack-08", "no")) == [True, True]


def test_a_glutton_takes_the_named_card_and_two_more():
    scene = play(
        red=offense(),
        blue=defense("glutton", hand=["finder"], does=["finder:green", "plague", "yes"]),
        green=bystander(hand=["plague", *["attack-08"] * 5]),
    )
    assert scene.hand("blue") == ["attack-08", "attack-08", "plague"]
