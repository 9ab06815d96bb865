import random

import pytest

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.schema import HAND_CARDS, LANGUAGES
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.effects import rulebook
from cosmic_tui.judge.format import Situation, read_situation
from cosmic_tui.judge.hearing import hear, situation_with
from cosmic_tui.judge.judging import judge
from cosmic_tui.judge.writing import save, scripted
from tests.kit import defense, offense, offense_ally, play

CATALOG, RULES = built_in(), rulebook()


def choosing(hearing, card, way=0):
    fork = next(fork for fork in hearing.forks() if fork.card == card and fork.taken is None)
    return hear(RULES, hearing.situation, [*hearing.choices, fork.ways[way].choice])


def test_a_choice_outlasts_a_change_and_goes_with_its_card():
    situation = situation_with([CATALOG["mirror"]])
    choices = choosing(hear(RULES, situation), "mirror").choices
    situation.players["red"].card = "attack-12"
    assert hear(RULES, situation, choices).verdict.totals == {"offense": 25, "defense": 84}
    situation.players["red"].alien = None
    assert hear(RULES, situation, choices).choices == []


def test_a_zap_can_wait_for_a_later_use_and_the_file_says_so():
    players = {"red": offense("macron"), "blue": defense(hand=["cosmic-zap"])}
    hearing = hear(RULES, Situation(players=players))
    hearing = choosing(hearing, "cosmic-zap", way=1)
    assert hearing.verdict.totals["offense"] == 10 + 1
    assert scripted(RULES, hearing).players["blue"].does == ["not-yet", "cosmic-zap:red"]


def test_an_optional_power_without_a_chance_is_named():
    hearing = hear(RULES, situation_with([CATALOG[one] for one in ("loser", "virus", "cavalry")]))
    assert list(hearing.idle_cards(CATALOG)) == [(0, []), (1, []), (2, ["cavalry"])]


def test_a_card_of_the_regroup_phase_starts_the_encounter_early():
    hearing = hear(RULES, situation_with([CATALOG["plague"]]))
    assert [fork.card for fork in hearing.forks()] == ["plague", "plague"]


def test_an_ally_whose_power_needs_an_invitation_is_invited():
    green = offense_ally("wormhole", ships=2, warp=2, does=["power"])
    scene = play(red=offense(), blue=defense(), green=green)
    assert (scene.totals, scene.warp("green")) == ((16, 10), 0)


@pytest.mark.parametrize("share", range(2))
def test_whatever_is_chosen_for_any_alien_is_saved_and_plays_alike(share):
    aliens, cards = CATALOG.of_kind("alien"), CATALOG.of_kind(*HAND_CARDS[3:5])
    for alien in aliens[share::2]:
        dice = random.Random(alien.id)
        met = [alien, dice.choice([each for each in aliens if each is not alien])]
        dice.shuffle(met)
        held = [CATALOG[f"flare-{alien.id}"], dice.choice(cards)]
        hearing = hear(RULES, situation_with([*met, *held]))
        for _ in range(3):
            for fork in dice.sample(hearing.forks(), min(len(hearing.forks()), 1)):
                way = dice.choice(fork.ways)
                for language in LANGUAGES:
                    say = Wording(CATALOG, language, ["red", "blue"])
                    assert all(map(say.text, [fork.topic, *way.labels]))
                kept = [choice for choice in hearing.choices if choice != fork.taken]
                hearing = hear(RULES, hearing.situation, [*kept, way.choice])
        game, _ = judge(RULES, read_situation(save(scripted(RULES, hearing)), RULES))
        assert [event.message for event in game.events] == hearing.log, alien.id
