from tests.effects.tech.lab import Lab
from tests.kit import defense, defense_ally, offense, offense_ally


def test_the_defense_picks_the_ships_and_the_encounter_goes_on():
    lab = Lab(blue=defense(does=["gluon-mines", "red,green"]), green=offense_ally(ships=1))
    lab.researching("blue", "gluon-mines", 2).ordered("blue", "pause").run()
    assert (lab.warp("red"), lab.warp("green"), lab.totals[0]) == (1, 1, 13)
    assert (lab.game.state.encounter.allies["offense"], lab.scrapped) == ([], ["gluon-mines"])


def test_wins_when_no_opposing_ship_is_left():
    lab = Lab(
        red=offense(card="attack-40", ships=2),
        blue=defense(does=["gluon-mines"]),
        green=defense_ally(ships=2),
    )
    lab.researching("blue", "gluon-mines", 4).run()
    assert (lab.outcome, lab.warp("red"), lab.hand("red")) == ("defense", 2, ["attack-40"])
    assert len(lab.hand("green")) == 2
