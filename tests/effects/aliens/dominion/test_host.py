from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play


def turn(*does, hand=(), sheet=()):
    green = bystander("host", hand=list(hand), sheet=list(sheet), does=list(does))
    return Scene(red=offense(), blue=defense(), green=green, start="start-turn").run(Phase.REGROUP)


def test_it_clears_and_refills_in_anyones_turn():
    scene = turn("clear", "flare-virus", "refill", sheet=["flare-virus", "flare-zombie"])
    assert (len(scene.pile("sheet:host:pile")), scene.pile("out")) == (3, ["flare-virus"])


def channel(blue):
    does = ["flare-love", "flare-mirage@host", "flare-yin-yang@host"]
    red = offense(
        "host",
        card="attack-01",
        hand=["flare-love", "negotiate"],
        sheet=["flare-mirage", "flare-yin-yang"],
        does=does,
    )
    return play(red=red, blue=blue, deck=["attack-04"], unused=True)


def test_its_flares_are_beyond_the_limit_and_are_discarded():
    scene = channel(defense())
    assert (scene.totals, scene.warp("blue"), scene.pile("sheet:host:pile")) == ((8, 10), 4, [])
    assert {"flare-mirage", "flare-yin-yang"} <= set(scene.discards)


def test_a_flare_from_the_hand_can_follow():
    red = offense(
        "host",
        hand=["flare-mirage", "negotiate"],
        sheet=["flare-love"],
        does=["flare-love@host", "flare-mirage"],
    )
    assert play(red=red, blue=defense()).totals == (17, 10)


def test_zapped_the_flare_stays():
    scene = play(
        red=offense("host", sheet=["flare-love"], does=["flare-love@host"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    assert (scene.pile("sheet:host:pile"), scene.hand("red")) == (["flare-love"], [])


def test_wild_draws_three_and_goes_to_the_host():
    scene = play(red=offense(hand=["flare-host"], does=["flare-host"]), blue=defense("host"))
    assert (len(scene.hand("red")), scene.hand("blue")) == (3, ["flare-host"])


def test_super_draws_two_more():
    scene = turn("refill", "flare-host", hand=["flare-host"])
    assert (len(scene.pile("sheet:host:pile")), len(scene.pile("out"))) == (3, 2)


def test_its_flares_are_no_part_of_the_hand_for_a_plague():
    scene = play(
        red=offense(hand=["plague"], does=["plague:green"]),
        blue=defense(),
        green=bystander("host", hand=["flare-zombie"], sheet=["flare-love"]),
        start="regroup",
    )
    assert (scene.hand("green"), scene.pile("sheet:host:pile")) == ([], ["flare-love"])


def test_the_hint_does_not_throw_away_the_flares_just_drawn():
    scene = Scene(red=offense("host"), blue=defense(), start="start-turn")
    scene.answer(scene.until("TurnStarts", "red"), "host/refill")
    assert scene.until("TurnStarts", "red").option("host/clear").worth < 0
