"""The screen names the right things, once each."""

from typing import get_args

import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.schema import Role
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.views import CardView, MarkView
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.table import protocol as p
from cosmic_tui.ui.game.card_text import has_role
from cosmic_tui.ui.game.telling import attributed
from tests.kit import Scene, defense, defense_ally, offense, offense_ally
from tests.ui.game import frames
from tests.ui.game.driver import opened
from tests.ui.game.test_clarity import FOUR, quiet

WINDOWS = [(80, 24), (120, 40)]


@pytest.mark.parametrize("size", WINDOWS)
async def test_every_page_of_the_results_names_the_card_that_gave_the_last_colony(size):
    lines = [
        message("log.outcome-defense"),
        message("log.lands", who=1, n=2, at="red-1", cause="plague"),
    ]
    async with opened(size=size) as screen:
        await screen.show(replace(frames.over(), log_from=0, events=list(map(Event, lines))))
        for _ in range(3):
            assert "Blue lands 2 ships on Red 1 (Plague)" in screen.text
            await screen.press("enter")


@pytest.mark.parametrize("players", [4, 5])
async def test_a_drawn_sheet_counts_reward_backs_once(players):
    seen = frames.view(FOUR) if players == 4 else frames.view()
    blue = replace(seen.players[1], hand=[CardView(None, "reward")] * 3)
    seen = replace(seen, players=[seen.players[0], blue, *seen.players[2:]])
    async with opened(size=(120, 40)) as screen:
        await screen.show(quiet(frames.frame(seen, p.Waiting())))
        assert screen.text.count("★3") == 1


async def test_a_deal_lists_only_the_cards_that_the_table_says_are_in_the_game():
    async with opened() as screen:
        await screen.show(replace(frames.dealing(), nameable=["quash", "morph"]))
        await screen.go_to("name:1:0")
        await screen.press("enter")
        listed = screen.app.screen.query_one("OptionList").options
        assert [option.id for option in listed] == ["morph", "quash"]


async def test_the_line_on_which_a_card_is_sought_stands_still():
    async with opened() as screen:
        await screen.show(frames.dealing())
        await screen.go_to("name:1:0")
        await screen.press("enter")
        line = screen.app.screen.query_one("Input")
        before = line.region
        await screen.press(*"morph")
        assert line.region == before and "Attack 04" not in screen.text


async def test_an_offer_in_japanese_has_no_space_after_its_colon():
    async with opened(language="ja") as screen:
        await screen.show(frames.dealing())
        assert "へ：攻撃 20" in screen.text


async def test_a_destiny_card_has_one_pair_of_brackets_and_names_do_not_run_together():
    seats = [p.SeatStatus(name) for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
    watched = MarkView("mind", message("mind.watched", who=1, target=0), 0, None)
    seen = replace(frames.view(), marks=[watched])
    async with opened() as screen:
        await screen.show(frames.frame(seen, p.Waiting(), seats=seats))
        scene = screen.game.scene
        drawn = scene.say(message("log.destiny", who=1, card="destiny-red-warning"))
        assert drawn.plain == "Bob draws Destiny: Red (hazard warning, Ann)"
        assert attributed(scene, 0, scene.say(watched.label)).plain.startswith("Ann: Bob sees")


async def test_a_grey_card_goes_by_the_engines_roles():
    scene = Scene(red=offense(), blue=defense(), green=offense_ally(), yellow=defense_ally())
    asked = scene.until("ask.card", "red")
    async with opened() as screen:
        await screen.ask(scene.view("red"), asked)
        for seat in range(4):
            for role in get_args(Role):
                ruled = Context(scene.game, seat).has_role(role)
                assert has_role(screen.game.scene, seat, role) == ruled, (seat, role)
