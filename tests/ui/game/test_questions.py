import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.table import protocol as p
from cosmic_tui.ui.reference import ReferenceScreen
from tests.ui.game import frames
from tests.ui.game.driver import opened


def numbers():
    options = [Option(str(n), message("option.number", n=n)) for n in range(41)]
    return frames.frame(frames.view(), frames.ask("number", message("ask.second"), options, ["3"]))


def naming():
    cards = " ".join(card.id for card in built_in().of_kind("attack", "artifact", "flare"))
    question = frames.ask("name-card", message("ask.card"), frames.card_options(cards), ["quash"])
    return frames.frame(frames.view(), question)


def discarding():
    options = [replace(each, limit=2) for each in frames.card_options("attack-06")]
    options += frames.card_options("attack-20 cosmic-zap")
    question = frames.ask("several", message("ask.discard", n=2), options, ["attack-06"] * 2, 2, 2)
    return frames.frame(frames.view(), question)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_arrows_and_enter_give_any_answer_to_every_kind(size):
    council = frames.dealing(tuple(range(8)), frames.crowded(), offered=False)
    cases = [
        (frames.planning(), ["negotiate"]),
        (frames.aiming(), ["blue-5"]),
        (frames.choosing_an_alien(), ["virus"]),
        (frames.launching(), ["red-1", "red-1", "green-5"]),
        (frames.inviting(), ["green", "yellow"]),
        (frames.inviting(), []),
        (discarding(), ["attack-06", "cosmic-zap"]),
        (numbers(), ["0"]),
        (naming(), ["plague"]),
        (frames.dealing(), ["colony:1:0:blue-1", "colony:1:0:blue-1", "any-card:1:0:"]),
        (frames.dealing(), []),
        (council, ["any-card:6:7:"]),
    ]
    async with opened(size=size) as screen:
        for frame, picks in cases:
            given = await screen.answer(frame.view, frame.prompt.decision, picks)
            assert sorted(given) == sorted(picks)


async def test_enter_alone_takes_the_tables_suggestion():
    async with opened() as screen:
        for frame in (
            frames.planning(),
            frames.launching(),
            frames.inviting(),
            numbers(),
            naming(),
        ):
            await screen.show(frame)
            await screen.press("enter")
            assert screen.sent.pop() == p.Pick(1, frame.prompt.cursor)


async def test_only_legal_cards_can_be_reached_and_a_grey_one_says_why():
    async with opened() as screen:
        await screen.show(frames.planning())
        await screen.press("right", "right", "right", "enter")
        assert screen.sent == [p.Pick(1, ["attack-06"])]
        await screen.click("+3")
        assert "Keep it for the Reveal phase" in screen.text and len(screen.sent) == 1


async def test_too_few_picks_cannot_be_confirmed():
    async with opened() as screen:
        await screen.show(discarding())
        await screen.go_to("attack-06")
        await screen.press("enter", "left", "enter")
        assert "Pick 2 more" in screen.text and not screen.sent


async def test_digits_set_a_number_and_a_fleet():
    async with opened() as screen:
        await screen.show(numbers())
        await screen.press("2", "7", "enter")
        await screen.show(frames.launching())
        await screen.press("1", "right", "2")
        assert "gives up your colony on Red 1" in screen.text
        await screen.press("left", "enter")
        assert screen.sent == [p.Pick(1, ["27"]), p.Pick(1, ["red-4", "red-1", "red-1"])]


async def test_a_card_is_named_by_typing():
    async with opened() as screen:
        await screen.show(naming())
        await screen.press("f", *"mobius", "enter", "enter")
        assert screen.sent == [p.Pick(1, ["mobius-tubes"])]


@pytest.mark.parametrize(
    ("size", "planet", "card"), [((80, 24), "Y2", "[20]"), ((120, 40), "[4]", "Negotiate")]
)
async def test_planets_and_cards_are_clicked_where_they_lie(size, planet, card):
    async with opened(size=size) as screen:
        await screen.show(frames.aiming())
        await screen.click(planet)
        await screen.show(replace(frames.planning(), events=[]))
        await screen.click(card)
        played = "attack-20" if "20" in card else "negotiate"
        assert screen.sent == [p.Pick(1, ["blue-4"]), p.Pick(1, [played])]


async def test_a_winning_invitation_is_warned_of():
    async with opened() as screen:
        await screen.show(frames.inviting())
        assert "Green !" in screen.text and "one more colony" not in screen.text
        await screen.press("right", "enter", "left")
        assert "one more colony wins the game for Green" in screen.text
        await screen.show(frames.inviting("defense"))
        await screen.press("right")
        assert "one more colony" not in screen.text


async def test_an_offer_is_accepted_or_countered_with_a_named_card():
    async with opened() as screen:
        await screen.show(frames.dealing())
        assert "Red gives Blue: Attack 20" in screen.text
        await screen.press("enter")
        await screen.go_to("colony:1:0:blue-3")
        await screen.press("enter")
        await screen.go_to("name:1:0")
        await screen.press("enter", *"morph", "enter")
        await screen.go_to("offer")
        await screen.press("enter")
        terms = ["card:0:1:attack-20", "colony:1:0:blue-3", "card:1:0:morph"]
        assert screen.sent == [p.Accept(1, 1), p.Offer(1, terms)]


async def test_a_long_prompt_and_long_labels_are_shown_whole():
    long = message("screen.help-choose")
    options = [Option("a", message("screen.help-hazard")), Option("b", message("screen.help-log"))]
    async with opened() as screen:
        await screen.show(frames.frame(frames.view(), frames.ask("one", long, options, ["b"])))
        assert "sensible choice." in screen.text and "the line is about." in screen.text


async def test_i_opens_what_is_under_the_cursor_even_while_waiting():
    async def opens(*keys):
        await screen.press(*keys, "i")
        page = screen.app.screen
        assert isinstance(page, ReferenceScreen)
        await screen.press("escape")
        return page.opening

    async with opened() as screen:
        await screen.show(frames.planning())
        assert await opens() == "attack-12"
        await screen.show(frames.frame(frames.view(), p.Waiting()))
        assert await opens("tab", "left") == "flare-oracle"
        assert await opens("tab", "down") == "saboteur"
        assert await opens("tab") == "meteor-storm"
        assert await opens("l", *["up"] * 6) == "destiny-blue-warning"
        await screen.press("d", "enter")
        assert screen.app.screen.only[1] == ["morph", "attack-40"]


async def test_a_hint_moves_the_cursor_and_gives_its_reason():
    frame = frames.planning()
    advice = p.Advice(["negotiate"], message("table.advice-offer"))
    async with opened() as screen:
        await screen.show(frame)
        await screen.press("h")
        await screen.show(replace(frame, prompt=replace(frame.prompt, advice=advice)))
        assert screen.sent == [p.Hint(1)]
        assert "▸Negotiate◂" in screen.text and "Hint: Try these terms." in screen.text


async def test_help_follows_the_focus():
    async with opened() as screen:
        await screen.show(frames.launching())
        await screen.press("question_mark")
        assert "A suggestion is already filled in" in screen.text
        await screen.press("escape", "tab", "question_mark")
        assert "A grey one cannot be played" in screen.text


async def test_cards_that_lie_elsewhere_are_listed_though_the_hand_has_a_twin():
    options = frames.card_options("attack-12 attack-40")
    question = frames.ask("one", message("ask.card"), options, ["attack-12"])
    async with opened() as screen:
        await screen.show(frames.frame(frames.view(), question))
        assert "▸Attack 12" in screen.text and "[12]" in screen.text


async def test_the_placing_of_a_single_ship_can_be_left_to_the_game():
    options = frames.place_options(red_1=1, red_2=1)
    asked = frames.ask("distribute", message("ask.retrieve", n=1), options, ["red-1"])
    async with opened() as screen:
        await screen.show(frames.frame(frames.view(), asked, choices={0: p.Choices()}))
        assert "g always leave to the game" in screen.lines[-1]
        await screen.press("g")
        assert screen.sent == [p.Choose(0, p.Choices(chores=True))]


async def test_a_game_won_before_the_reveal_shows_its_table_before_the_results():
    over = frames.over()
    async with opened() as screen:
        await screen.show(replace(over, view=replace(over.view, encounter=frames.view().encounter)))
        assert "Colonies" in screen.text and "Chance to win" not in screen.text
        await screen.press("enter")
        assert "Chance to win" in screen.text
