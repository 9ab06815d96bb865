"""The log says why things happen."""

from tests.kit import bystander, defense, offense, offense_ally, play

GAS = {"hand": ["ionic-gas"], "does": ["ionic-gas"]}


def lines(scene):
    return repr(scene).splitlines()


def follows(scene, line):
    return lines(scene)[lines(scene).index(line) + 1]


def test_a_flare_that_says_nothing_for_itself_is_quoted():
    grudge = defense(hand=["flare-grudge"], does=["flare-grudge"])
    scene = play(red=offense(), blue=grudge, green=offense_ally(ships=2))
    quoted = follows(scene, "Blue plays Grudge flare (wild)")
    assert quoted.startswith('Grudge flare: "When your opponent beats you')
    assert quoted.endswith('Those ships just go back to colonies."')


def test_so_is_an_artifact_by_its_summary():
    scene = play(red=offense(**GAS), blue=defense(card="negotiate"))
    summary = scene.game.rules.cards["ionic-gas"].summary.en
    assert follows(scene, "Red plays Ionic Gas") == f"Ionic Gas: {summary}"


def test_a_card_that_is_cancelled_is_not():
    scene = play(
        red=offense(**GAS),
        blue=defense(card="negotiate", hand=["card-zap"], does=["card-zap:red"]),
    )
    assert not scene.logged("log.text")


def test_a_copy_names_what_it_copies_and_its_target():
    scene = play(
        start="regroup",
        red=offense(hand=["plague", "attack-04"], does=["plague:blue"]),
        blue=defense(hand=["attack-04", "attack-08"]),
        green=bystander(hand=["flare-mimic"], does=["flare-mimic"]),
        answers={"ask.copy": [["plague:red"]]},
    )
    assert follows(scene, "Green plays Mimic flare (wild)") == "Green copies the effect of Plague"
    assert follows(scene, "Green copies the effect of Plague") == "Plague is aimed at Red"


def test_an_aimed_flare_names_its_half_and_nobody_uses_a_card_on_their_own_name():
    def aimed_at(colour):
        green = bystander(hand=["flare-masochist"], does=[f"flare-masochist:{colour}"], warp=1)
        return play(start="regroup", red=offense(warp=1), blue=defense(), green=green)

    assert "Green plays Masochist flare (wild) on Blue" in lines(aimed_at("blue"))
    own = follows(aimed_at("green"), "Green plays Masochist flare (wild)")
    assert own == "Green chooses themselves for it"
