"""What raises a total is worth doing, unless the low total is going to win."""

import pytest

from cosmic_tui.engine.model import piles
from tests.kit import Scene, defense, offense, offense_ally

CASES = {
    "amoeba:grow": ("CardsChosen", offense("amoeba")),
    "calculator": ("CardsChosen", offense("calculator", card="attack-08")),
    "flare-calculator:even": ("CardsChosen", offense(hand=["flare-calculator"])),
    "flare-gambler": ("CardsChosen", offense(hand=["flare-gambler"])),
    "flare-kamikaze": ("CardsChosen", offense(hand=["flare-kamikaze"])),
    "graviton:ones": ("CardsChosen", offense("graviton", card="attack-09")),
    "flare-human": ("SuperChance", offense("human", hand=["flare-human"])),
    "loser": ("BeforeCards", offense("loser", card="attack-04")),
    "flare-loser": ("CardsChosen", offense("loser", card="attack-04", hand=["flare-loser"])),
    "mirror": ("CardsChosen", offense("mirror", card="attack-08")),
    "flare-pacifist": ("Revealed", offense(card="negotiate", hand=["flare-pacifist"])),
    "sorcerer": ("CardsChosen", offense("sorcerer", card="attack-04")),
}
AGAINST = pytest.mark.parametrize(("alien", "helps"), [(None, True), ("anti-matter", False)])


@AGAINST
@pytest.mark.parametrize("option", CASES)
def test_a_main_players_use(option, alien, helps):
    window, red = CASES[option]
    asked = Scene(red=red, blue=defense(alien)).until(window, "red")
    assert (asked.option(option).worth > 0) == helps


@AGAINST
def test_cavalry(alien, helps):
    green = offense_ally("cavalry", hand=["attack-08", "attack-12"])
    asked = Scene(red=offense(), blue=defense(alien), green=green).until("CardsChosen", "green")
    assert (asked.option("cavalry").worth > 0) == helps


@AGAINST
def test_citadel(alien, helps):
    scene = Scene(red=offense(alien), blue=defense("citadel"))
    scene.add(piles.beside("blue-1", "citadel"), "attack-08")
    assert (scene.until("CardsChosen", "blue").option("citadel").worth > 0) == helps


@AGAINST
def test_gambler_bluffs_a_higher_card(alien, helps):
    red = offense("gambler", card="attack-04", does=["power"])
    claim = Scene(red=red, blue=defense(alien)).until("gambler.claim").default
    assert (claim != ["attack-04"]) == helps


@AGAINST
def test_cavalrys_summons(alien, helps):
    red = offense("cavalry", hand=["flare-cavalry"])
    asked = Scene(red=red, blue=defense(alien), green=offense_ally()).until("BeforeCards", "red")
    assert (asked.option("flare-cavalry:green").worth > 0) == helps


@AGAINST
def test_a_negotiate_is_made_a_high_attack(alien, helps):
    red = offense(card="negotiate", hand=["flare-human"])
    asked = Scene(red=red, blue=defense(alien)).until("Revealed", "red")
    assert (asked.option("flare-human").worth > 0) == helps


@AGAINST
def test_lunatic_gives_up_on_a_low_hand(alien, helps):
    red = offense("lunatic", card="attack-01")
    asked = Scene(red=red, blue=defense(alien, ships=4)).until("Invited", "red")
    assert (asked.option("lunatic").worth > 0) == helps


@pytest.mark.parametrize(("alien", "token"), [(None, "42"), ("anti-matter", "04")])
def test_joker_keeps_its_own_card_an_attack(alien, token):
    scene = Scene(red=offense("joker", card="attack-08"), blue=defense(alien))
    assert scene.until("joker.which").default == [token]


@AGAINST
def test_oracle_calls_off_an_encounter_with_a_low_hand(alien, helps):
    red = offense("oracle", card="attack-00", ships=1, hand=["flare-oracle"])
    asked = Scene(red=red, blue=defense(alien, card="attack-20")).until("SuperChance", "red")
    assert (asked.option("flare-oracle").worth > 0) == helps
