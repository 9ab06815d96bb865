from itertools import combinations

import pytest

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.effects import rulebook
from cosmic_tui.engine import invariants
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.engine.test_setup import PLAIN, cosmic_cards, set_up

CARDS = rulebook().catalog


def begin(*variants, seed=1, **settings):
    game = Game.new(rulebook(), Settings(variants=variants, **PLAIN | settings), seed)
    game.halt_at = Phase.START_TURN
    return game


def choose_last(game):
    """Each question of setup with its seat and aliens, taking the last of them."""
    asked = []
    while game.decisions and game.decisions[0].prompt.key.endswith("alien"):
        decision = game.decisions[0]
        asked.append((decision.seat, [option.id for option in decision.options]))
        game.answer(decision.answer(decision.options[-1].id))
    return asked


def aliens(game, seat):
    return [power.alien for power in game.state.powers if power.holder == seat]


@pytest.mark.parametrize(
    ("variants", "options"),
    [
        ((), [2]),
        (("one-alien",), []),
        (("three-aliens",), [3]),
        (("two-powers",), [3, 2]),
        (("two-powers", "one-alien"), []),
        (("two-powers", "three-aliens"), [4, 3]),
    ],
)
def test_how_many_each_player_chooses_from(variants, options):
    game = begin(*variants, players=4)
    asked = choose_last(game)
    for seat in game.seats:
        offers = [offer for who, offer in asked if who == seat]
        assert [len(offer) for offer in offers] == options
        assert len(aliens(game, seat)) == 1 + ("two-powers" in variants)
        assert aliens(game, seat)[: len(offers)] == [offer[-1] for offer in offers]


@pytest.mark.parametrize("powers", [(), ("two-powers",)])
@pytest.mark.parametrize("way", [(), ("one-alien",), ("three-aliens",), ("alien-draft",)])
@pytest.mark.parametrize(("players", "usual"), [(3, 10), (8, 16)])
def test_the_deck_has_the_usual_number_of_flares_and_those_in_play(way, powers, players, usual):
    game = set_up(players=players, variants=(*way, *powers), **PLAIN)
    flares = [card.alien for card in cosmic_cards(game) if card.kind == "flare"]
    in_play = [power.alien for power in game.state.powers]
    assert (len(flares), len(set(in_play))) == (usual, players * (1 + len(powers)))
    assert set(in_play) <= set(flares)
    assert not any(a in CARDS[b].not_with for a, b in combinations(in_play, 2))
    assert not any(game.state.known[card] for card in game.pile(piles.UNUSED_FLARES))
    invariants.check(game)


def test_a_draft_passes_one_pool_round_the_table_and_announces_each_pick():
    game = begin("alien-draft", players=4)
    seats, offers = zip(*choose_last(game), strict=True)
    assert list(seats) == [(seats[0] + step) % 4 for step in range(4)]
    assert list(offers) == [offers[0][:left] for left in (6, 5, 4, 3)]
    told = [event for event in game.events if event.message.key == "log.drafts"]
    assert [(e.message.values["card"], e.audience) for e in told] == [(o[-1], None) for o in offers]
    assert len({begin("alien-draft", seed=seed).decisions[0].seat for seed in range(8)}) > 1


def test_a_draft_of_two_powers_goes_back_the_other_way():
    seats = [seat for seat, _ in choose_last(begin("alien-draft", "two-powers", players=3))]
    assert (sorted(seats[:3]), seats[3:]) == ([0, 1, 2], seats[2::-1])


def test_a_draft_of_hidden_powers_shows_a_pick_to_nobody():
    game = begin("alien-draft", "hidden-powers", players=4, banned=())
    first = game.decisions[0]
    game.answer(first.answer(first.options[0].id))
    second = game.decisions[0]
    game.answer(second.answer(pick := second.options[0].id))
    assert second.secret
    for seat in (None, *(seat for seat in game.seats if seat != second.seat)):
        assert f"flare-{pick}" not in repr(game.view(seat))
    assert pick not in repr([event for event in game.events if event.audience is None])


@pytest.mark.parametrize("way", [(), ("one-alien",), ("alien-draft",)])
def test_a_named_alien_is_the_first_of_two(way):
    game = begin("two-powers", *way, players=3, aliens=("", "virus"))
    offered = [alien for _, offer in choose_last(game) for alien in offer]
    assert (aliens(game, 1)[0], len(aliens(game, 1)), "virus" in offered) == ("virus", 2, False)


def test_a_draft_with_every_alien_named_asks_nothing():
    game = begin("alien-draft", players=3, aliens=("virus", "human", "zombie"))
    assert (choose_last(game), aliens(game, 2)) == ([], ["zombie"])


def test_a_line_up_is_dealt_whatever_the_boxes_and_alert_level_but_not_against_a_ban():
    game = begin("casino-night", "one-alien", players=7, alert="green", banned=("loser",))
    assert {power.alien for power in game.state.powers} == {
        "ace", "angler", "deuce", "gambler", "joker", "tripler", "winner",
    }  # fmt: skip


def test_a_short_line_up_is_shared_out_and_the_boxes_give_the_rest():
    theme = set(CARDS["iron-rule"].aliens)
    asked = choose_last(begin("iron-rule", players=4))
    assert [len(theme.intersection(offer)) for _, offer in asked] == [1] * 4
    assert {CARDS[a].set for _, offer in asked for a in set(offer) - theme} <= {"base", "conflict"}


def test_every_line_up_has_four_aliens_or_more_that_can_be_played_together():
    for line_up in CARDS.of_kind("line-up"):
        assert len(line_up.aliens) >= 4
        assert set(line_up.aliens) <= rulebook().implemented
        assert not any(a in CARDS[b].not_with for a, b in combinations(line_up.aliens, 2))


@pytest.mark.parametrize(
    ("variants", "needed"),
    [(("three-aliens",), 24), (("two-powers", "three-aliens"), 32), (("alien-draft",), 10)],
)
def test_too_few_aliens_for_the_deal_are_refused(variants, needed):
    with pytest.raises(BadInput, match=f"8 players need {needed} aliens"):
        begin(*variants, players=8, sets=("promo",))
