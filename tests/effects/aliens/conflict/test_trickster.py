from tests.kit import Scene, defense, defense_ally, offense, offense_ally, play


def test_an_empty_fist_wins_it_the_encounter_without_cards():
    scene = play(
        red=offense("trickster", ships=1, does=["power", "left"]), blue=defense(does=["right"])
    )
    assert (scene.outcome, scene.totals, scene.hand("red")) == ("offense", None, ["attack-10"])
    assert (scene.warp("blue"), scene.ships("red", "blue-1")) == (4, 1)


def test_a_found_token_loses_and_allies_are_rewarded():
    scene = play(
        red=offense("trickster", does=["power", "right"]),
        blue=defense(does=["right"]),
        green=defense_ally(ships=2),
    )
    assert (scene.warp("red"), len(scene.hand("green"))) == (4, 2)


def test_the_guesser_cannot_tell_the_fist():
    def imagined(fist):
        scene = Scene(red=offense("trickster", does=["power", fist]), blue=defense())
        scene.until("trickster.guess")
        return [scene.game.imagine(1, seed).state.marks[0].data for seed in range(8)]

    assert imagined("left") == imagined("right")
    assert set(imagined("left")) == {"left", "right"}


def test_zapped_the_cards_are_played():
    assert play(
        red=offense("trickster", does=["power"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    ).totals == (14, 10)


def test_an_ally_cannot_cut_in_with_a_force_field():
    scene = play(
        red=offense("trickster", does=["power"]),
        blue=defense(),
        green=offense_ally(hand=["force-field"]),
    )
    assert not [each for each in scene.asked if each.window == "Announced"]
    assert scene.totals is None


def test_super_replaces_a_loss():
    scene = play(
        red=offense("trickster", hand=["flare-trickster"], does=["flare-trickster", "left"]),
        blue=defense(card="attack-40", does=["right"]),
    )
    assert (scene.outcome, scene.warp("blue")) == ("offense", 4)


def test_wild_adds_or_subtracts_ten():
    totals = {
        play(
            red=offense(hand=["flare-trickster"], does=["flare-trickster"]),
            blue=defense(),
            seed=seed,
        ).totals
        for seed in range(8)
    }
    assert totals == {(24, 10), (4, 10)}


def test_super_cannot_overrule_a_meteor_storm():
    scene = play(
        hazards=["meteor-storm"],
        red=offense("trickster", hand=["flare-trickster"]),
        blue=defense(card="attack-40"),
    )
    assert scene.offered("red") == {"trickster"}


def test_super_replaces_a_loss_that_came_before_any_cards():
    scene = play(
        red=offense("trickster", hand=["flare-trickster"], does=["flare-trickster", "left"]),
        blue=defense(hand=["flare-loser"], does=["flare-loser", "right"]),
    )
    assert (scene.outcome, scene.warp("red"), scene.warp("blue")) == ("offense", 0, 4)


def test_super_is_no_second_guess():
    scene = play(
        red=offense("trickster", hand=["flare-trickster"], does=["power", "left"]),
        blue=defense(does=["left"]),
    )
    assert (scene.outcome, scene.offered("red")) == ("defense", {"trickster"})


def test_super_overrules_an_upset():
    scene = play(
        red=offense("trickster", hand=["flare-trickster"], does=["flare-trickster", "left"]),
        blue=defense("loser", does=["power", "right"]),
    )
    assert scene.outcome == "offense"
