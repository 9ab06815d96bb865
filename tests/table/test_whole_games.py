"""Whole games through the protocol, with every frame checked for secrets as it is sent."""

import random

import pytest

from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.engine import invariants
from cosmic_tui.table import protocol as p
from cosmic_tui.table.table import Table
from cosmic_tui.talk.remarks import Remark
from cosmic_tui.talk.script import woven
from tests.table.sitting import QUICK, Screen, game_of, press_enter, rules, seated, setup_of
from tests.table.wire import encode

SEED = 918_273_645
SHORT = {"variants": ("four-planets",)}
MODES = {
    "alone": [[0]],
    "one keyboard": [[0, 1, 2]],
    "own terminals": [[0], [1], [2]],
    "two share a terminal": [[0, 1], [2]],
}


def check_frame(screen, frame):
    game, seats, prompt = game_of(screen.table), screen.seats, frame.prompt
    assert str(SEED).encode() not in encode(frame)
    if isinstance(prompt, p.Over):
        assert game.over
        return
    viewer = frame.view.seat
    if getattr(prompt, "past", False):
        shown = screen.table._flow.interrupts.look(viewer).game
    else:
        shown = game
    if len(seats) < 2:
        assert viewer == (seats[0] if seats else None)
    elif viewer is not None:
        before = screen.frames[-2]
        curtain = before.prompt.seat if isinstance(before.prompt, p.Curtain) else None
        assert viewer in seats
        looked = before.prompt.seat if isinstance(before.prompt, p.NoChance) else None
        assert viewer in (before.view.seat, curtain, looked)
    assert encode(frame.view) == encode(shown.view(viewer))
    reader = viewer if len(seats) == 1 else None
    log = woven(game.events, 0, screen.table._flow.talk.lines)
    assert encode(screen.log) == encode([event for event in log if event.seen_by(reader)])
    assert all(remark.by in seats for remark in frame.talk.choices)
    assert all(viewer in event.audience for event in frame.secrets)
    assert all(card is None for seat, card in frame.laid.items() if seat != viewer)
    if viewer is None:
        assert not frame.stops
        assert all(screen.table.catalog[card].kind == "alien" for card in frame.within_reach)
    if frame.talks and not set(seats) & set(frame.talks.parties):
        assert not any(term.startswith("card:") for term in frame.talks.terms)
    if isinstance(prompt, p.Ask):
        assert prompt.decision.seat in seats
        prompt.decision.check(prompt.cursor)
        if viewer != prompt.decision.seat:
            assert viewer is None
            assert not (prompt.decision.secret or prompt.previews or prompt.advice or prompt.stakes)
            assert not any(o.secret or o.worth or o.futile for o in prompt.decision.options)


def table_for(mode, seed):
    people = [seat for seats in MODES[mode] for seat in seats]
    return Table.new(rules(), setup_of(people, 4, **SHORT), seed, timing=QUICK)


@pytest.mark.parametrize("mode", MODES)
async def test_enter_alone_ends_a_game_and_no_frame_holds_a_secret(mode):
    table = table_for(mode, SEED)
    async with seated(table, *MODES[mode], []) as screens:
        for screen in screens:
            screen.on_frame = check_frame
        await press_enter(screens, until=lambda: table.over)
        for screen in screens:
            view, race = screen.frame.view, screen.prompt.race
            assert view.winners == game_of(table).winners
            assert all(card.face for player in view.players for card in player.hand)
            assert [point.encounter for point in race] == list(range(len(race)))
            assert race[-1].scores == [player.score for player in view.players]


def any_intent(chance, screen):
    prompt, seat = screen.prompt, chance.choice([*screen.seats, *screen.seats, -1, 3, 99])
    decision = getattr(prompt, "decision", None)
    number = (decision.id if decision else getattr(prompt, "number", 0)) + chance.choice([0, 0, 1])
    ids = [option.id for option in decision.options] if decision else []
    picks = chance.choices([*ids, *ids, "card:0:1:morph", "::::"], k=chance.choice([0, 1, 1, 2]))
    sayable = [*screen.frame.talk.choices, Remark(seat, "yes", 0, answers="stop-leader")]
    return chance.choice(
        [
            *(p.Say(chance.choice(sayable)) for _ in range(5)),
            *[p.Speaking(chance.random() < 0.5), p.SetTalk(chance.choice(["full", "quiet"]))],
            *[p.Pick(number, picks), p.Wait(seat)] * 4,
            *[p.Lift(seat), p.Peek(seat), p.PutAway(), p.GoOn(number), p.Hush(number)],
            *[
                p.Arm(chance.random() < 0.5),
                p.Choose(seat, p.Choices(*chance.choices([True, False], k=2))),
            ],
            *[p.Hint(number), p.Undo(), p.Consent(chance.random() < 0.8), p.Hurry()],
            *[p.Offer(number, picks), p.Accept(number, chance.randrange(3)), p.Refuse(number)],
            p.SetStop(chance.choice(["cosmic-zap", "?"]), chance.choice(["always", "never"])),
            *[p.Chat("[/]\x1b[2J", chance.choice([None, seat])), p.Lend(seat), p.Rematch()],
        ]
    )


@pytest.mark.parametrize("mode", MODES)
async def test_random_intents_and_drops_break_nothing_and_leak_nothing(mode, seed=5):
    chance, table = random.Random(seed), table_for(mode, SEED + seed)
    async with seated(table, *MODES[mode], []) as screens:
        for _ in range(500):
            at = chance.randrange(len(screens))
            screen = screens[at]
            screen.on_frame = check_frame
            if table.over:
                break
            if chance.random() < 0.01:
                await screen.drop()
                screens[at] = Screen(table, screen.seats)
                await screens[at].do()
            elif chance.random() < 0.5 and screen.enter():
                await screen.do(screen.enter())
            else:
                await screen.do(*(any_intent(chance, screen) for _ in range(chance.choice([1, 3]))))
        invariants.check(game_of(table))
        for screen in screens:
            await screen.do(p.Consent(False), p.PutAway())
        goal = game_of(table).state.encounters + 2
        await press_enter(
            screens, until=lambda: table.over or game_of(table).state.encounters >= goal
        )
    for language in ("en", "ja"):
        wording = Wording(table.catalog, language, names=["A", "B", "C", "D"])
        notices = [u.message for s in screens for u in s.updates if isinstance(u, p.Notice)]
        assert all(wording.text(notice) for notice in notices)


async def test_a_rematch_needs_everyone_and_keeps_the_finished_game(tmp_path):
    setup = setup_of([0, 1], **SHORT)
    table = Table.new(rules(), setup, 3, timing=QUICK)
    async with seated(table, [0], [1]) as screens:
        await press_enter(screens, until=lambda: table.over)
        (tmp_path / "first.json").write_bytes(finished := table.snapshot())
    table = Table.resume(tmp_path / "first.json", timing=QUICK)
    async with seated(table, [0], [1]) as (red, blue):
        await red.do(p.Rematch())
        assert blue.frame.poll == p.Poll("rematch", 0, None, [1])
        assert table.over
        await blue.do(p.Rematch())
        assert (red.topic, blue.topic, red.frame.log_from) == ("ask.alien", "ask.alien", 0)
        assert table.path.parent == tmp_path
        assert table.path.name != "first.json"
    assert (tmp_path / "first.json").read_bytes() == finished
