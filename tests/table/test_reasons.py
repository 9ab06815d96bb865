"""A hint gives the reason that really holds."""

import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.public.decisions import PASS, Decision, Option
from cosmic_tui.table import protocol as p
from cosmic_tui.table.interrupts.advice import at_a_chance
from cosmic_tui.table.interrupts.stakes import WORLDS, Rehearsal, Weight, _compare
from tests.table.sitting import PLAIN, game_of, play_on, reach, rules, seated, staged

PLUS = "reinforcement-3"


async def hint(screen):
    await screen.do(p.Hint(screen.prompt.decision.id))
    advice = screen.prompt.advice
    return advice.picks, advice.reason.key, advice.reason.values


async def test_a_player_who_is_left_out_of_an_invitation_is_accounted_for():
    table = staged([0], [PLAIN] * 4, colonies={2: [f"yellow-{n}" for n in range(1, 5)]})
    async with seated(table, [0]) as [red]:
        await red.pick("blue-1")
        await reach([red], "ask.invite")
        assert await hint(red) == (["yellow"], "bots.shun", {"who": [2]})


async def test_a_power_that_picks_a_player_says_why_that_one():
    table = staged([0], [PLAIN] * 3, powers={0: "will"}, colonies={2: ["blue-1", "blue-2"]})
    async with seated(table, [0]) as [red]:
        for _ in range(3):
            if {option.seat for option in red.prompt.decision.options} == {1, 2}:
                break
            await red.pick(red.options[-1])
        picks, key, values = await hint(red)
        assert (picks, key, values) == (["green"], "stake.aim-leader", {"who": 2, "n": 2})


async def test_reinforcements_that_fall_short_say_by_how_much_and_are_no_loss_of_cards():
    table = staged([0, 1, 2], [["attack-15"], ["attack-04"], [*PLAIN, PLUS, "reinforcement-2"]])
    async with seated(table, [0], [1], [2]) as screens:
        green = screens[2]
        await play_on(screens, until=lambda: green.topic == "window.Revealed", invite=["green"])
        sides = green.frame.view.encounter
        behind = sides.offense.total - sides.defense.total
        assert behind > 5 and not green.prompt.stakes
        assert await hint(green) == ([PASS], "stake.advice-short", {"n": behind})


def test_a_mere_chance_of_winning_the_game_is_never_kept_for_later():
    now = game_of(staged([0], [PLAIN] * 3)).view(0)
    played = [replace(now, winners=[0])] + [now] * (WORLDS - 1)
    rehearsal = _compare(now, set(), [now] * WORLDS, played)
    assert rehearsal.urgent and not rehearsal.stake.sure


@pytest.mark.parametrize(("deals", "told"), [(2, "stake.ships-lost"), (3, "stake.game-won")])
def test_before_destiny_the_luck_of_an_encounter_is_not_put_down_to_a_card(deals, told):
    now = game_of(staged([0], [PLAIN] * 3)).view(0)
    poorer = replace(now, players=[replace(now.players[0], warp=1), *now.players[1:]])
    played = [replace(poorer, winners=[0])] * deals + [poorer] * (WORLDS - deals)
    stake = _compare(now, set(), [now] * WORLDS, played, before_destiny=True).stake
    assert stake.fact.key == told


def test_a_ship_lost_in_one_deal_alone_is_not_told():
    now = game_of(staged([0], [PLAIN] * 3)).view(0)
    unlucky = replace(now, players=[replace(now.players[0], warp=1), *now.players[1:]])
    assert _compare(now, set(), [now] * WORLDS, [unlucky] + [now] * (WORLDS - 1)).stake is None


def test_a_long_shot_at_a_colony_is_told_before_a_sure_cost_and_does_not_look_grave():
    now = game_of(staged([0], [PLAIN] * 3)).view(0)

    def with_me(**changes):
        return replace(now, players=[replace(now.players[0], **changes), *now.players[1:]])

    played = [with_me(warp=1, score=1)] + [with_me(warp=1)] * (WORLDS - 1)
    stake = _compare(now, set(), [now] * WORLDS, played).stake
    assert (stake.fact.key, stake.sure, stake.grave) == ("stake.colony-gained", False, False)


@pytest.mark.parametrize(
    ("card", "bot_plays", "gain", "sure", "plays", "reason"),
    [
        ("clone", False, 1, True, False, "little"),
        ("plague", False, 1, True, False, "keep"),
        ("plague", True, 1, True, True, "worth"),
        ("sorcerer", True, -1, False, True, "gamble"),
        ("sorcerer", True, -1, True, False, "harms"),
    ],
)
def test_the_reason_agrees_with_what_is_said_to_be_at_stake(
    card, bot_plays, gain, sure, plays, reason
):
    options = [Option(PASS, Message("")), Option(card, Message(""), card, secret=card == "plague")]
    window = Decision(0, "one", Message(""), options, [PASS], window="CardsChosen")
    stake = p.Stake(
        fact=message("stake.side-loses"), if_passed=gain > 0, sure=sure, grave=gain < 0, gain=gain
    )
    advice = at_a_chance(
        p.Advice([card if bot_plays else PASS], Message("bots.usual")),
        window,
        game_of(staged([0], [PLAIN] * 3)).view(0),
        {card: Rehearsal(stake, Weight.SLIGHT)},
        rules().cards,
    )
    assert advice.picks == [card if plays else PASS]
    assert advice.reason.key == f"stake.advice-{reason}"


async def test_a_hint_is_hards_where_the_cursor_was_normals():
    yellows, blues = ([f"{system}-{n}" for n in range(1, 5)] for system in ("yellow", "blue"))
    hands = [["attack-15", *PLAIN], PLAIN * 3, PLAIN, PLAIN, PLAIN]
    table = staged([0], hands, colonies={0: yellows, 1: yellows, 2: blues, 4: blues})
    async with seated(table, [0]) as [red]:
        assert red.prompt.cursor != ["blue-5"]
        assert await hint(red) == (["blue-5"], "bots.aim-together", {"who": [2, 4]})
