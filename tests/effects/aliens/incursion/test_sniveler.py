import pytest

from cosmic_tui.bots import Sight, make_bot
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, offense_ally, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def whiner(*does, **more):
    return offense("sniveler", does=list(does), **more)


@pytest.mark.parametrize(("vote", "warps"), [("yes", [0, 1]), ("no", [3, 3])])
def test_ships(vote, warps):
    scene = play(
        red=whiner("power:ships", warp=3), blue=defense(), green=bystander(warp=1, does=[vote])
    )
    assert [scene.warp("red"), scene.warp("green")] == warps


@pytest.mark.parametrize(("vote", "scores"), [("yes", [2, 1, 1]), ("no", [1, 0, 0])])
def test_colonies(vote, scores):
    scene = play(
        red=whiner("power:colonies"),
        blue=defense(colonies={"red-1": 1}),
        green=bystander(colonies={"red-2": 1}, does=[vote]),
        answers={"ask.colony-where": [["green-1"]]} if vote == "yes" else {},
    )
    assert [scene.score(each) for each in ("red", "blue", "green")] == scores
    assert scene.warp("green") == 0


def test_a_tie_is_no_ground():
    scene = play(red=whiner(warp=2), blue=defense(warp=2))
    assert scene.offered("red") == {"sniveler:cards"}


def test_devoured_planets_count_and_are_not_given_up():
    scene = play(
        red=whiner("power:colonies", colonies={"blue-2": 1}),
        blue=defense("locust", colonies={"red-5": 1}, does=["no"]),
        start="regroup",
        unused=True,
    )
    assert "sniveler:colonies" not in scene.offered("red")
    scene = play(
        red=whiner("power:colonies", colonies={"blue-2": 1, "red-5": 0}),
        blue=defense("locust", colonies={"red-5": 1}, does=["no"]),
        start="regroup",
    )
    assert scene.score("blue") == 2


def wanting(*answer):
    return play(
        red=whiner("power:cards", "above", "attack-15"),
        blue=defense(hand=["attack-40"]),
        green=bystander(hand=["attack-15", "attack-20", "attack-30"], does=list(answer)),
    )


def test_one_player_gives_the_card():
    scene = wanting("yes", "attack-20")
    assert (scene.hand("red"), scene.hand("blue")) == (["attack-20"], ["attack-40"])


def test_or_all_discard_such_cards():
    scene = wanting("no")
    assert [scene.hand(each) for each in ("red", "blue", "green")] == [[], [], ["attack-15"]]


def test_only_encounter_cards_that_it_lacks_can_be_named():
    scene = Scene(red=whiner("power:cards", "named"), blue=defense())
    names = {option.id for option in scene.until("sniveler.name-named").options}
    assert {"morph", "negotiate", "attack-40"} <= names
    assert not names & {"attack-10", "plague"}


def test_zapped():
    assert play(red=whiner("power:ships", warp=3), blue=defense(**ZAPS)).warp("red") == 3


@pytest.mark.parametrize(("answer", "total"), [("yes", 22), ("no", 14)])
def test_wild_gets_an_invitation_or_voids_them_all(answer, total):
    scene = play(
        red=offense(does=[answer]),
        blue=defense(),
        green=offense_ally(),
        yellow=bystander(hand=["flare-sniveler"], does=["flare-sniveler:red"]),
    )
    assert scene.totals[0] == total


def test_wild_sends_home_allies_who_have_joined():
    scene = Scene(
        red=offense(does=["no"]),
        blue=defense(),
        green=offense_ally(),
        yellow=bystander(hand=["flare-sniveler"]),
    )
    scene.answer(scene.until("AlliancesFormed", "yellow"), "flare-sniveler:red")
    assert (scene.run().totals[0], scene.warp("green")) == (14, 0)


def four_in(system):
    return {f"{system}-{n}": 1 for n in range(2, 6)}


def robbed(vote, card="attack-40", **more):
    return Scene(
        red=offense(colonies=four_in("green"), hand=["attack-10"], does=[vote], **more),
        blue=defense(),
        green=bystander(
            "sniveler",
            colonies=four_in("blue"),
            hand=["flare-sniveler", card],
            does=["flare-sniveler"],
        ),
    ).run()


def test_super_shares_a_win_by_consent():
    assert robbed("yes").winners == ["red", "green"]


@pytest.mark.parametrize(
    ("card", "winners"), [("attack-40", ["blue", "green"]), ("negotiate", ["red"])]
)
def test_super_fights_for_the_game_with_allies_who_need_no_colonies(card, winners):
    scene = robbed("no", card)
    assert not scene.winners
    scene.answers.update(
        {"green ask.invite": [["blue"]], "red ask.invite": [[]], "blue ask.ally": [["offense"]]}
    )
    scene.answers["ask.planet"] = [["red-1"]]
    scene.run(Phase.START_TURN)
    assert scene.winners == winners
    assert len(scene.logged("log.uses-super")) == 1


def test_super_bars_the_other_winners_from_its_side():
    scene = Scene(
        red=offense(colonies=four_in("green"), hand=["attack-10"], does=["no"]),
        blue=defense(),
        green=bystander(
            "sniveler",
            colonies=four_in("blue"),
            hand=["flare-sniveler", "attack-40"],
            does=["flare-sniveler"],
        ),
        yellow=offense_ally("parasite", colonies=four_in("green"), does=["yes"]),
    ).run()
    scene.run(Phase.PLANNING)
    invitation = next(
        each for each in scene.asked if each.prompt.key == "ask.invite" and each.seat == 2
    )
    assert [option.id for option in invitation.options] == ["blue"]


def test_super_breaks_off_the_encounter_in_which_the_win_came():
    scene = Scene(
        red=offense("genius", hand=["attack-10"] * 20, does=["no"]),
        blue=defense(),
        green=bystander(
            "sniveler",
            colonies=four_in("blue"),
            hand=["flare-sniveler", "attack-40"],
            does=["flare-sniveler"],
        ),
        start="start-turn",
    ).run()
    assert not scene.logged("log.destiny")
    assert "green" in scene.run(Phase.START_TURN).winners


def test_super_at_the_start_of_a_turn_leaves_that_turn_no_regroup():
    scene = Scene(
        red=offense("genius", hand=["attack-04"] * 19, warp=1, does=["no"]),
        blue=defense(),
        green=bystander(
            "sniveler",
            colonies=four_in("blue"),
            hand=["flare-sniveler", "attack-40"],
            does=["flare-sniveler"],
        ),
        start="start-turn",
    ).run()
    assert (scene.winners, scene.warp("red"), scene.outcome) == ([], 1, "none")


@pytest.mark.parametrize(("answer", "total"), [("no", 14), ("yes", 26)])
def test_wild_can_be_played_between_two_answers(answer, total):
    scene = Scene(
        red=offense(),
        blue=defense(),
        yellow=bystander(hand=["flare-sniveler"]),
        green=offense_ally(),
        purple=offense_ally(),
        answers={"sniveler.invite": [[answer]]},
    )
    asked = scene.until("Answered", "yellow")
    assert scene.game.state.encounter.allies["offense"] == [scene.seat("green")]
    scene.answer(asked, "flare-sniveler:red")
    scene.run()
    assert (scene.totals[0], scene.logged("log.declines")) == (total, [])


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_can_answer_when_wild_wins_an_invitation_after_its_turn(level):
    scene = Scene(
        red=offense(),
        blue=defense(),
        yellow=bystander(hand=["flare-sniveler"]),
        green=offense_ally(),
        answers={"sniveler.invite": [["yes"]]},
    )
    scene.answer(scene.until("AlliancesFormed", "yellow"), "flare-sniveler:red")
    asked = scene.until("sniveler.join", "yellow")
    bot = make_bot(level, rulebook(), asked.seat, 0)
    assert asked.allows(bot.answer(asked, Sight(scene.game, asked.seat)))
