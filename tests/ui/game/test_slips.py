"""The screen must not lead a player into a mistake, nor let one pass unseen."""

import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.public.views import CardView
from cosmic_tui.table import protocol as p
from cosmic_tui.ui.game import tabletop
from tests.table.sitting import staged
from tests.ui.game import frames
from tests.ui.game.driver import opened
from tests.ui.game.test_clarity import FOUR, question, quiet, scoring

NAMED = [p.SeatStatus(name) for name in ("佐々木美智子さん", "ユウキ", "さくら", "Ken", "")]


def inside(screen):
    return "".join(question(screen).split())


# Deals


@pytest.mark.parametrize(
    ("scores", "kind"), [((2, 2), "colony"), ((4, 4), "colony"), ((2, 4), "any-card")]
)
async def test_with_no_advice_enter_offers_even_terms(scores, kind):
    seen = scoring(frames.view(FOUR), *scores, 0, 0)
    async with opened() as screen:
        await screen.show(quiet(frames.dealing(seen=seen, offered=False)))
        await screen.press("enter")
        [offer] = screen.sent
        assert sorted(term.rpartition(":")[0] for term in offer.terms) == [
            f"{kind}:0:1",
            f"{kind}:1:0",
        ]


async def test_walking_away_is_never_where_the_cursor_falls_and_tells_its_cost():
    async with opened() as screen:
        await screen.show(quiet(frames.dealing(offered=False)))
        await screen.go_to("colony:1:0:blue-3")
        await screen.press("up")
        assert screen.game.form.at == "offer"
        await screen.go_to("refuse")
        assert "each of you loses 3 ships" in question(screen)


async def test_enter_alone_makes_a_deal_at_one_keyboard():
    async with (
        staged([0, 1], [["negotiate"], ["negotiate"], ["attack-06"]]) as table,
        opened(table.connect([0, 1])) as screen,
    ):
        await screen.until(lambda: screen.game.frame)
        for _ in range(60):
            encounter = screen.game.frame.view.encounter
            if encounter and encounter.outcome not in (None, "talks"):
                break
            before = screen.game.frame
            await screen.press("enter")
            await screen.until(lambda before=before: screen.game.frame is not before)
        assert encounter.outcome == "deal"


async def test_both_halves_of_a_deal_are_told_whatever_the_cursor_is_on():
    frame = quiet(frames.dealing(seen=frames.view(FOUR), offered=False))
    async with opened(language="ja") as screen:
        await screen.show(replace(frame, seats=NAMED[:4]))
        await screen.go_to("colony:0:1:red-2")
        assert inside(screen).count("のコロニー（1隻）") == 2


async def test_a_deal_with_someone_who_has_dropped_offers_their_seat_to_a_bot():
    frame = quiet(frames.dealing())
    seats = [frame.seats[0], p.SeatStatus("Dan", away=True, lendable=True), *frame.seats[2:]]
    async with opened() as screen:
        await screen.show(frame, replace(frame, seats=seats))
        assert "connection to Dan is lost" in screen.text
        await screen.click("Let a bot play for Dan")
        assert screen.sent == [p.Lend(1)]


# The reveal


@pytest.fixture
def slow(monkeypatch):
    monkeypatch.setitem(tabletop.STAGE_SECONDS, "normal", 600)


async def test_each_card_is_told_as_it_turns_and_the_question_comes_last(monkeypatch):
    steps, seen = [], []
    async with opened(motion=True, size=(120, 40)) as screen:
        await screen.show(quiet(frames.planning()))
        monkeypatch.setattr(screen.game.top, "after", lambda *timer: steps.append(timer[2]))
        await screen.show(replace(frames.revealed(), events=frames.revealed().events[-2:]))
        words = ("reveals Attack 12", "reveals Attack 40", "= 43", "Use something?")
        for step in steps:  # Each adds the next.
            seen.append(sum(each in screen.text for each in words))
            step()
            await screen.settle()
        assert seen == [0, 1, 2] and all(each in screen.text for each in words)


async def test_enter_during_the_reveal_answers_nothing(slow):
    async with opened(motion=True) as screen:
        await screen.show(frames.planning(), frames.revealed())
        await screen.press("enter")
        assert not screen.sent and "Use something?" in screen.text


@pytest.mark.parametrize("same_frame", [True, False])
async def test_no_card_is_still_face_down_once_the_result_is_in(slow, same_frame):
    shown = frames.revealed()
    shown = replace(shown, events=shown.events[-2:])
    seen = replace(shown.view, encounter=replace(shown.view.encounter, outcome="defense"))
    result = [Event(message("log.outcome-defense"))]
    ended = replace(shown, view=seen, events=shown.events * same_frame + result)
    async with opened(motion=True) as screen:
        await screen.show(frames.planning(), *[shown] * (not same_frame), ended)
        assert "[40]" in screen.text and "[?]" not in screen.text


async def test_a_card_chosen_first_is_seen_to_lie_there():
    waiting = quiet(frames.frame(frames.view(), p.Waiting([1])))
    async with opened() as screen:
        await screen.show(replace(waiting, laid={0: "attack-12"}))
        assert "[12] hidden" in screen.text and "choosing a card" not in screen.text


# The last colony


def short_by_one(frame, scores, colonising):
    seen = scoring(frame.view, *scores)
    seen = replace(seen, encounter=replace(seen.encounter, colonising=colonising))
    return replace(quiet(frame), view=seen)


@pytest.mark.parametrize("colonising", ["offense", "defense"])
@pytest.mark.parametrize("side", ["offense", "defense"])
async def test_a_guest_is_warned_of_only_on_the_side_whose_allies_land(side, colonising):
    async with opened() as screen:
        await screen.show(short_by_one(frames.inviting(side), (0, 0, 0, 0, 4), colonising))
        warned = f"wins the game for Purple, and a win for the {side}" in question(screen)
        assert warned == ("Purple !" in screen.text) == (side == colonising)


async def test_an_ally_who_would_not_land_is_promised_no_share():
    seen = frames.view()
    offense = replace(seen.encounter.offense, leader=1)
    seen = replace(seen, encounter=replace(seen.encounter, planet="green-1", offense=offense))
    options = [Option("offense", message("option.player", who=1), seat=1)]
    asked = frames.ask("one", message("ask.ally", at="green-1"), options, ["offense"])
    async with opened() as screen:
        await screen.show(short_by_one(frames.frame(seen, asked), (4, 4, 0, 0, 0), "defense"))
        assert "Careful: one more colony wins the game for Blue" in question(screen)


@pytest.mark.parametrize("score", [3, 4])
async def test_one_who_is_asked_to_defend_is_told_if_the_game_hangs_on_it(score):
    seen = frames.view()
    offense = replace(seen.encounter.offense, leader=1, ships={1: 4})
    defense = replace(seen.encounter.defense, leader=2)
    met = replace(seen.encounter, planet="green-1", offense=offense, defense=defense)
    options = [Option("defense", message("option.player", who=2), seat=2)]
    asked = frames.ask("one", message("ask.ally", at="green-1"), options, ["defense"])
    frame = frames.frame(replace(seen, encounter=met), asked)
    async with opened() as screen:
        await screen.show(short_by_one(frame, (0, score, 0, 0, 0), "offense"))
        assert ("the game goes to Blue" in question(screen)) == (score == 4)


async def test_a_victory_shared_by_three_is_one_sentence():
    frame = quiet(frames.inviting(), cursor=["green", "purple"])
    async with opened() as screen:
        await screen.show(short_by_one(frame, (4, 0, 4, 0, 4), "offense"))
        assert "Red, Green, Purple win the game together" in question(screen)
        assert question(screen).count("together") == 1


@pytest.mark.parametrize(
    ("score", "source", "fatal"), [(4, "blue-4", True), (4, "red-1", False), (3, "blue-4", False)]
)
async def test_giving_up_a_colony_that_the_win_needs_is_said(score, source, fatal):
    frame = quiet(frames.launching(), cursor=[source] * 2)
    async with opened() as screen:
        await screen.show(short_by_one(frame, (score, 0, 0, 0, 0), "offense"))
        assert ("gives up your colony" in question(screen)) != fatal
        assert ("Blue 4, a colony that you need to win the game" in question(screen)) == fatal


# Chances to play


async def test_a_and_enter_stop_for_a_flare_and_an_attack_is_refused():
    async with opened() as screen:
        await screen.show(quiet(frames.planning()))
        await screen.press("a", "enter")
        await screen.press("tab", "a")
        assert screen.sent == [p.SetStop("flare-oracle", "always")]
        assert "Attack 06 is an encounter card" in question(screen)


async def test_a_grey_kicker_says_when_it_is_played():
    async with opened() as screen:
        await screen.show(quiet(frames.planning(frames.view(hand="kicker-2 " + frames.HAND))))
        await screen.press("tab")
        assert "after the alliances, before cards are chosen" in question(screen)


@pytest.mark.parametrize("mine", [[0], []], ids=["player", "spectator"])
async def test_a_pause_with_no_name_is_not_called_play_going_on(mine):
    async with opened() as screen:
        await screen.show(quiet(frames.frame(frames.view(), p.Waiting(), mine=mine)))
        assert "Someone is thinking" in screen.text


# The board and the words


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_lost_planet_has_a_banner_and_leaves_a_mark(size):
    seen = frames.view()
    planets = [replace(x, system=2) if x.id == "blue-4" else x for x in seen.planets]
    seen = replace(seen, planets=[each for each in planets if each.id != "red-3"])
    news = Event(message("log.planet-destroyed", at="red-3", card="the-entropy-beast"))
    async with opened(size=size) as screen:
        await screen.show(quiet(frames.planning()), replace(frames.planning(seen), events=[news]))
        assert all(words in screen.text for words in ("PLANET DESTROYED", "✗", "→G", "B#4"))


async def test_a_small_hazard_pane_says_what_the_hazard_does():
    async with opened() as screen:
        seen = replace(frames.view(FOUR), hazards=["sargasso-web"])
        await screen.show(quiet(frames.frame(seen, p.Waiting())))
        assert all(words in screen.text for words in ("Sargasso Web", "leave the game"))


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_long_name_gives_way_to_the_alien(size):
    async with opened(size=size, language="ja") as screen:
        await screen.show(replace(quiet(frames.planning()), seats=NAMED))
        assert any("R 佐々" in line and "… ウイルス族" in line for line in screen.lines)


async def test_a_colours_destiny_card_names_its_player():
    options = frames.card_options("destiny-green destiny-purple")
    asked = frames.ask("one", message("ask.card"), options, ["destiny-green"])
    async with opened(language="ja") as screen:
        await screen.show(quiet(frames.frame(frames.view(), asked, seats=NAMED)))
        assert "緑（さくら）" in inside(screen) and "紫（" not in inside(screen)


async def test_planets_are_listed_beside_an_answer_that_is_no_planet():
    options = frames.place_options(offense=1, red_1=1, red_2=1)
    asked = frames.ask("one", message("ask.lose", n=1), options, ["offense"])
    async with opened() as screen:
        await screen.show(quiet(frames.frame(frames.view(), asked)))
        assert "▸thegateRed1Red2" in inside(screen)


async def test_counts_and_stars_are_not_left_to_guesswork():
    seen = frames.view(FOUR, hand="kicker-2 kicker-2")
    blue = replace(seen.players[1], hand=[CardView(None, "reward")] * 2)
    seen = replace(seen, players=[seen.players[0], blue, *seen.players[2:]])
    async with opened() as screen:
        await screen.show(quiet(frames.frame(seen, p.Waiting())))
        assert "×2](2)" in screen.text and screen.text.count("★2") == 1
        await screen.press("e")
        assert "★2 reward cards" in screen.text


async def test_orange_ships_in_a_crowd_are_not_read_as_a_digit():
    async with opened() as screen:
        await screen.show(quiet(frames.planning(frames.view(frames.CROWDED))))
        assert "Y1o3" in screen.text


async def test_whoever_comes_back_is_led_to_where_they_left():
    lines = [Event(message("log.draws", who=1, n=n)) for n in range(1, 41)]
    async with opened() as screen:
        back = frames.frame(frames.view(), p.Waiting([1]), events=lines, missed=30)
        await screen.show(p.Said(1, "Blue", "stale", old=True), back)
        assert "The log has 30 lines" in screen.text and "stale" not in screen.text
        await screen.press("l")
        assert "Since you last acted" in screen.text and "draws 11 cards" in screen.text


@pytest.mark.parametrize(("phase", "awaited"), [(Phase.ALLIANCE, True), (Phase.PLANNING, False)])
async def test_an_ally_who_was_sent_home_is_not_shown_as_yet_to_answer(phase, awaited):
    seen = frames.planning(frames.view(FOUR)).view
    attack = replace(seen.encounter.offense, ships={0: 3}, invited=[2])
    defense = replace(seen.encounter.defense, ships={1: 3}, invited=[])
    encounter = replace(seen.encounter, offense=attack, defense=defense, declined=[])
    async with opened() as screen:
        frame = frames.frame(replace(seen, phase=phase, encounter=encounter), p.Waiting())
        await screen.show(quiet(frame))
        assert ("G?" in screen.text) == awaited


async def test_the_worse_way_to_play_a_card_is_told_apart_from_passing():
    label, lost = message("option.card", card="flare-amoeba"), message("stake.ships-lost", n=3)
    ways = [Option(way, label, card="flare-amoeba") for way in ("in", "out")]
    options = [Option("pass", message("option.pass")), *ways]
    asked = frames.ask("one", message("window.BeforeCards"), options, ["in"], window="BeforeCards")
    stakes = {
        "in": p.Stake(fact=lost, if_passed=False, sure=True, grave=False, gain=-1),
        "out": p.Stake(fact=lost, if_passed=True, sure=True, grave=False, gain=1),
    }
    async with opened(size=(120, 40)) as screen:
        await screen.show(frames.frame(frames.view(), replace(asked, stakes=stakes)))
        assert "If you pass, you end up with 3 ships fewer." in screen.text
        assert "This way is worse than passing: you end up with 3 ships fewer." in screen.text
