"""The screen with other people: at one keyboard, or at the far end of a link."""

from msgspec.structs import replace

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.events import Event
from cosmic_tui.table import protocol as p
from cosmic_tui.ui.game import Ending
from cosmic_tui.ui.game.history import KEPT
from tests.ui.game import frames
from tests.ui.game.driver import opened


def waiting(**more):
    return frames.frame(frames.view(), p.Waiting([1], hurry=True), **more)


def behind_the_curtain():
    secret = Event(message("log.drawn-cards", cards=["attack-23"]), (0,))
    public = frames.shared(p.Waiting())
    return replace(frames.planning(), seats=public.seats, mine=public.mine, secrets=[secret])


async def test_neither_a_doubled_nor_a_held_key_lifts_the_curtain():
    async with opened() as screen:
        now = [100.0]
        screen.game.guard.clock = lambda: now[0]
        await screen.show(frames.shared(p.Curtain(2)))
        assert "Pass the keyboard to さくら" in screen.text
        for gap in (0.2, 0.45, 0.03, 0.03, 0.03, 0.03):
            now[0] += gap
            await screen.press("enter")
        assert not screen.sent
        now[0] += 1
        await screen.press("enter")
        await screen.show(behind_the_curtain())
        now[0] += 0.1
        await screen.press("enter")
        assert screen.sent == [p.Lift(2)]


async def test_the_curtain_leaves_nothing_private_on_show():
    async with opened(size=(120, 40)) as screen:
        await screen.show(behind_the_curtain())
        assert "Attack 23" in screen.text and "Oracle" in screen.text
        await screen.press("a", "i")
        await screen.show(frames.shared(p.Curtain(1)))
        await screen.until(lambda: screen.game.is_active)
        assert not any(word in screen.text for word in ("Attack 23", "Oracle", "Attack 12"))


async def test_a_question_rings_but_does_not_take_the_keys_from_chat():
    seats = [p.SeatStatus("Ada"), p.SeatStatus("Bo"), *[p.SeatStatus("", "easy")] * 3]
    async with opened(screen={"chat": True, "bell": True}) as screen:
        await screen.show(waiting(seats=seats))
        await screen.press("t", "h", "tab")
        await screen.show(replace(frames.planning(), seats=seats))
        await screen.press("i", "u", "up", "down", "enter")
        assert screen.sent == [p.Chat("hiu", 1)] and screen.app.bells == 1
        await screen.show(p.Said(1, "Bo", "[@click=app.quit]x[/]\x1b[2J", 0))
        assert "Bo (to Ada): [@click=app.quit]x[/][2J" in screen.text
        await screen.press("enter")
        assert screen.sent[-1] == p.Pick(1, ["attack-12"])


async def test_the_keys_of_the_table():
    async with opened() as screen:
        await screen.show(waiting(can_undo=True))
        await screen.press("enter", "u", "w", "p", "tab", "left", "left", "a")
        await screen.show(waiting(stops={"cosmic-zap": "always"}, armed=True))
        assert "Cosmic Zap◂!" in screen.text and "Will stop" in screen.lines[0]
        await screen.press("a")
        stops = [p.SetStop("cosmic-zap", rule) for rule in ("always", "never")]
        assert screen.sent == [p.Hurry(), p.Undo(), p.Wait(0), p.SetPace("fast"), *stops]


async def test_the_menu_needs_no_letter_keys():
    async with opened() as screen:
        await screen.show(waiting(can_undo=True))
        await screen.press("escape", *["down"] * 4)
        assert "▸u   Take back" in screen.text
        await screen.press("enter")
        assert screen.sent == [p.Undo()]


async def test_a_dropped_seat_is_shown_and_can_be_lent_by_consent():
    gone = [p.SeatStatus(""), p.SeatStatus("Bo", away=True, lendable=True), *[p.SeatStatus("")] * 3]
    async with opened() as screen:
        await screen.show(waiting(seats=gone, clock=p.Clock("deal", 75, paused=True)))
        assert "(away)" in screen.text and "1:15 paused" in screen.lines[0]
        await screen.press("enter")
        await screen.show(waiting(seats=gone, poll=p.Poll("lend", 2, 1, [0])))
        assert "Green asks that a bot play for Bo" in screen.text
        await screen.press("right", "enter")
        assert screen.sent == [p.Lend(1), p.Consent(False)]


async def test_the_log_follows_an_undo_marks_what_was_missed_and_is_bounded():
    line = Event(message("log.declines", who=3))
    async with opened(size=(120, 40)) as screen:
        await screen.show(waiting(), waiting(log_from=8, events=[line], missed=1))
        assert "Green stays out" not in screen.text and "Since you last acted" in screen.text
        await screen.show(waiting(log_from=9, events=[line] * (KEPT + 50)))
        assert len(screen.game.top.history.entries) == KEPT


async def test_a_coach_and_a_notice_stand_above_the_question():
    async with opened() as screen:
        await screen.show(frames.planning(), p.Notice(message("table.illegal"), "warning"))
        screen.game.coach(message("screen.help-warp"))
        await screen.settle()
        assert all(words in screen.text for words in ("Lost ships", "not one of", "Attack 12"))
        await screen.press("right")
        assert "Lost ships" in screen.text and "not one of" not in screen.text


async def test_the_end_offers_a_rematch_and_a_way_out():
    async with opened() as screen:
        await screen.show(frames.over())
        assert "Game over" in screen.text and "Victory for Blue" in screen.text
        await screen.press("enter", "enter", "r", "left", "enter")
        await screen.until(lambda: screen.app.endings)
        assert screen.sent == [p.Rematch()] and screen.app.endings == [Ending()]
        assert screen.link.closed


async def test_a_closed_table_ends_the_screen_from_under_a_dialog():
    async with opened() as screen:
        await screen.show(frames.planning())
        await screen.press("question_mark")
        await screen.show(p.Closed(message("table.closed")))
        await screen.until(lambda: screen.app.endings)
        assert screen.app.endings == [Ending(message("table.closed"))]
