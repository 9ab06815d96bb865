"""What a finger does besides the engine's questions, which test_every_question.py taps through."""

from msgspec.structs import replace

from cosmic_tui.hosting.limits import UPRIGHT_WINDOW
from cosmic_tui.table import protocol as p
from cosmic_tui.talk.remarks import Remark
from tests.ui.game import frames
from tests.ui.game.driver import opened
from tests.ui.game.fingers import pick, tap, tap_words, touch
from tests.ui.game.test_chances import LAST_CALL, ZAP, chance


def calm(frame):
    """With no hazard to be announced."""
    return replace(frame, view=replace(frame.view, hazards=[]), events=[])


async def test_a_card_is_played_only_by_a_second_tap_on_its_button():
    async with opened(size=UPRIGHT_WINDOW) as screen:
        await screen.show(calm(chance()))
        await tap(screen, ZAP)
        await tap_words(screen, "Y Empath", "Y Empath", "Cosmic Zap◂")
        assert screen.game.form.at == ZAP and not screen.sent
        await tap(screen, ZAP)
        assert screen.sent == [p.Pick(1, [ZAP])]


async def test_wait_the_last_call_and_the_curtain_are_tapped():
    async with opened(size=UPRIGHT_WINDOW) as screen:
        for frame, words in (
            (frames.frame(frames.view(), p.Waiting([1])), ["Wait!"]),
            (frames.frame(frames.view(), p.NoChance(2, 0)), ["Stop at my next"]),
            (frames.shared(LAST_CALL), ["2 [b]Bo", "Go on"]),
            (frames.shared(p.Curtain(2)), ["▸"]),
        ):
            await screen.show(calm(frame))
            await tap_words(screen, *words)
        assert screen.sent == [p.Wait(0), p.Arm(), p.Wait(1), p.GoOn(7), p.Lift(2)]


async def test_a_council_is_settled_by_taps():
    async with opened(size=UPRIGHT_WINDOW) as screen:
        await screen.show(calm(frames.dealing((0, 1, 2, 3, 4), offered=False)))
        terms = [f"any-card:{giver}:{(giver + 1) % 5}" for giver in range(5)]
        terms = [term for term in screen.game.form.options if term.rstrip(":") in terms]
        assert len(terms) == 5 and await pick(screen, terms) == terms


async def test_table_talk_is_reached_from_the_menu():
    remarks = [Remark(0, "join-me", to) for to in (1, 2)]
    async with opened(size=UPRIGHT_WINDOW) as screen:
        await screen.show(calm(replace(frames.planning(), talk=p.TalkStatus(choices=remarks))))
        await screen.press("escape")
        for words in ("│  c ", "│ ▸", "G Green"):
            await screen.until(lambda: words in screen.text)  # noqa: B023
            x, y = screen.where(words)
            await touch(screen, x + 4, y)
        await screen.until(lambda: screen.sent[-1:] == [p.Say(remarks[1])])


async def test_a_tap_on_a_proposal_offers_its_answers_and_promises_nothing():
    asked = Remark(1, "join-me", 0)
    talk = p.TalkStatus(choices=[asked.yes(), asked.no()])
    async with opened(size=UPRIGHT_WINDOW) as screen:
        await screen.show(calm(replace(frames.planning(), talk=talk)))
        await tap_words(screen, "y yes")
        await screen.until(lambda: "│ ▸" in screen.text)
        assert screen.sent == [p.Speaking()]
        x, y = screen.where("│ ▸")
        await touch(screen, x + 4, y + 1)
        await screen.until(lambda: screen.sent[-1:] == [p.Say(asked.no())])


async def test_the_second_of_a_double_tap_leaves_the_next_question_alone():
    async with opened(size=UPRIGHT_WINDOW) as screen:
        screen.game.guard.clock = lambda: now
        now = 10
        await screen.show(calm(frames.inviting()))
        await tap_words(screen, "▸Done")
        await screen.show(calm(frames.launching()))
        now = 10.3
        await tap_words(screen, "▸Done", "Negotiate")
        assert len(screen.sent) == 1 and not screen.game.roaming
        now = 11
        await tap_words(screen, "▸Done")
        assert len(screen.sent) == 2


async def test_a_tap_on_the_question_brings_it_back():
    async with opened(size=UPRIGHT_WINDOW) as screen:
        await screen.show(calm(frames.launching()))
        await tap_words(screen, "Negotiate")
        assert "▸Done" not in screen.text
        x, y = screen.where("Esc goes back")
        await touch(screen, x, y - 1)
        assert "▸Done" in screen.text and not screen.sent


async def test_a_turning_point_opens_the_replay_only_where_there_is_a_file():
    async with opened() as screen:
        await screen.show(frames.over())
        assert "Encounter 16" in screen.text
        assert "Replay" not in screen.text
        lines = []
        screen.app.screen.open_replay = lines.append
        screen.app.screen.form.relist()
        await screen.press("3")
        await touch(screen, *screen.where("Encounter 16"))
        assert lines == [200, 160]
