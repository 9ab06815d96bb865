from tests.kit import bystander, defense, offense, play


def torn(card, *does, hand=(), **blue):
    answers = {
        "ask.invite": [["green"], ["green"]],
        "ask.commit": [["green-1", "green-2"], ["green-3"]],
    }
    green = bystander("yin-yang", hand=list(hand), does=["power", *does])
    return play(
        red=offense(card=card), blue=defense(**blue), green=green, answers=answers, unused=True
    )


def test_a_beaten_defense_keeps_a_ship_for_each_on_the_offense():
    scene = torn("attack-10")
    assert (scene.totals, scene.ships("blue", "blue-1"), scene.warp("blue")) == ((16, 11), 2, 2)
    assert (scene.score("green"), scene.warp("green")) == (1, 1)


def test_a_beaten_offense_is_rewarded_for_each_on_the_defense():
    assert torn("attack-01").warp("red") == 3


def test_zapped_it_joins_one_side():
    scene = play(
        red=offense(),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        green=bystander("yin-yang", does=["power"]),
        answers={"ask.invite": [["green"], ["green"]]},
    )
    assert scene.totals == (18, 10)


def test_a_token_makes_the_winner_share_the_loss():
    scene = play(
        red=offense(),
        blue=defense(ships=3),
        green=bystander("yin-yang", does=["give:red", "give:blue"]),
    )
    assert (scene.warp("red"), scene.warp("blue"), scene.ships("red", "blue-1")) == (3, 3, 4)
    assert not scene.game.state.marks


def test_wild_blames_anyone():
    assert (
        play(
            red=offense(),
            blue=defense(hand=["flare-yin-yang"], does=["flare-yin-yang:green"]),
            green=bystander(),
        ).warp("green")
        == 4
    )


def test_super_saves_its_beaten_ships():
    assert torn("attack-10", "flare-yin-yang", hand=["flare-yin-yang"]).warp("green") == 0
