"""All that a guest's process is given in a whole game, checked against the game's own state."""

import json
import sys
from pathlib import Path

import msgspec
import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import SPECTATOR
from cosmic_tui.hosting import messages as m
from cosmic_tui.preferences import SetupChoice
from cosmic_tui.server import process
from cosmic_tui.table import protocol as p
from cosmic_tui.table import table as tables
from tests.server.clients import Guest, company, play_on, running, until

SEED = 918_273_645_546_372
ALLOWED = {
    "TERM",
    "LANG",
    "PYTHONUTF8",
    "PYTHONPATH",
    "TEXTUAL_DISABLE_KITTY_KEY",
    "MALLOC_ARENA_MAX",
}


def check_frame(frame, game, seat):
    """Returns how many cards it kept back."""
    state, eye = game.state, SPECTATOR if seat is None else 1 << seat
    assert frame.view.seat == seat
    assert not frame.secrets
    assert all(event.audience is None or seat in event.audience for event in frame.events)
    assert not isinstance(frame.prompt, p.Ask) or frame.prompt.decision.seat == seat
    for player in frame.view.players:
        held = state.piles.get(piles.hand(player.seat), ())
        known = sorted(state.faces[card] for card in held if state.known[card] & eye)
        assert sorted(card.face for card in player.hand if card.face) == known
    return sum(card.face is None for player in frame.view.players for card in player.hand)


class Tap:
    """Checks each frame as it is sent, while the game still stands as the frame shows it."""

    def __init__(self, spot, seat, link):
        self.sent, self.faults, self.kept_back = [], [], 0
        self._spot, self._seat, self._send = spot, seat, link.send
        link.send = self.send

    def send(self, news):
        self._send(news)
        self.sent.append(msgspec.json.encode(news))
        if isinstance(news, p.Frame) and not self._spot.table.over:
            try:
                self.kept_back += check_frame(news, self._spot.table._flow.match.game, self._seat)
            except AssertionError as error:
                self.faults.append(error)


@pytest.mark.parametrize("seat", [2, None], ids=["player", "spectator"])
async def test_a_process_is_sent_no_secret_of_anothers_nor_the_seed(seat, tmp_path, monkeypatch):
    record = tmp_path / "record"
    recorder = [sys.executable, Path(__file__).with_name("recorder.py"), record]
    monkeypatch.setattr(process, "python_running", lambda _, *kept: [*recorder, *map(str, kept)])
    monkeypatch.setattr(tables.secrets, "randbits", lambda _: SEED)
    monkeypatch.setenv("TEXTUAL_LOG", "the host's own")

    async with running() as server, company(server, "Ann", "Bo") as (ann, bo):
        spot = server.lobby.spots[1]
        ann.wire.send(m.SetRules(m.Plan(SetupChoice(flares="off", variants=("four-planets",)))))
        ann.wire.send(m.SetPlayer(2, "easy" if seat is None else "person"))
        await ann.do(m.SetPlayers(3), lambda room: len(room.plan.choice.seats) == 3)
        guest = await Guest.joining(server.port, server.code, env={"LD_PRELOAD": "x", "LINES": "9"})
        await until(lambda: len(spot.visitors) == 3)
        tap = Tap(spot, seat, spot.visitors[2].link)
        ann.wire.send(m.Start())
        offered = [(await caller.asked()).decision.options for caller in (ann, bo)]
        ann.wire.send(p.Chat("for Bo alone", to=1))
        ann.wire.send(p.Chat("for everyone"))
        for caller, options in zip((ann, bo), offered, strict=True):
            caller.wire.send(p.Pick(caller.frame.prompt.decision.id, [options[0].id]))
            play_on(caller)
        await until(lambda: b'"type":"over"' in tap.sent[-1], lambda: tap.sent[-1])
        await until(lambda: record.read_bytes().endswith(tap.sent[-1] + b"\n"))
        given, *lines = record.read_bytes().splitlines()
        assert lines[-len(tap.sent) :] == tap.sent
        assert "for Bo alone" in [said.text for said in bo.told(p.Said)]
        guest.close()

    assert not tap.faults
    assert tap.kept_back > 500
    assert json.loads(lines[0])["type"] == "welcome"
    everything = b"\n".join([given, *lines]).decode()
    assert "for everyone" in everything
    hidden = [SEED, server.code, ann.place.code, bo.place.code, "for Bo alone", tmp_path]
    hidden += [f'"{options[1].id}"' for options in offered]  # the aliens that they turned down
    assert [secret for secret in hidden if str(secret) in everything] == []
    given = json.loads(given)
    assert given["open"] == sorted([0, 1, 2, *map(int, given["arguments"])])
    assert set(given["environment"]) - {"LC_CTYPE", "__CF_USER_TEXT_ENCODING"} == ALLOWED
