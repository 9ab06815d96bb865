"""What must hold of Wait in any game, checked along seeded random ones."""

import random
import re

import pytest

from cosmic_tui.engine.model.state import SPECTATOR, eyes
from cosmic_tui.table import protocol as p
from cosmic_tui.table.flow import Flow
from cosmic_tui.table.interrupts.waits import Interrupts
from cosmic_tui.table.table import Table
from tests.table.sitting import (
    PLAIN,
    QUICK,
    Screen,
    game_of,
    rules,
    seated,
    setup_of,
    staged,
)
from tests.table.wire import encode

VARIANTS = [(), ("technology", "reward-deck"), ("hidden-powers", "freewheeling-flares")]
# Who sits where, and who has turned stops off.
MODES = {
    "one keyboard": ([[0, 1, 2], []], []),
    "own terminals": ([[0], [1], [2], []], [1, 2]),
    "two share a terminal": ([[0, 1], [2], []], []),
}


def cards_of(*kinds):
    catalog = rules().catalog
    return sorted(c.id for c in catalog if c.kind in kinds and c.id in rules().implemented)


async def public_story(seed, holdings, *, armed):
    """All that a public screen is sent while people call Wait and always pass."""
    chance, dealer = random.Random(seed), random.Random(seed)
    hidden = cards_of("flare", "artifact", "reinforcement", "kicker") if armed else ["rift-3"]
    hands = [[*PLAIN[:1] * 6, *dealer.choices(hidden, k=6)] for _ in range(3)]
    aliens = [card for card in cards_of("alien") if rules().catalog[card].setup is None]
    powers = dict(enumerate(chance.sample(aliens, 3)))
    table = staged([0, 1, 2], hands, powers=powers, deck=dealer.choices(hidden, k=12))
    for seat in range(3):
        table._flow.interrupts.choose(seat, p.Choices(stops=False))
    async with seated(table, *holdings, []) as screens:
        *players, watcher = screens
        while game_of(table).state.encounters < 3 and not table.over:
            screen = chance.choice(players)
            if chance.random() < 0.3:
                await screen.do(
                    *map(p.Wait, chance.sample(screen.seats, min(2, len(screen.seats))))
                )
            elif chance.random() < 0.1:
                await screen.do(p.Undo())
                for other in players:
                    await other.do(p.Consent(True))
            elif screen.topic and not screen.prompt.past:
                await screen.pick(*screen.prompt.decision.default)
            elif screen.enter():
                await screen.do(screen.enter())
            while table._flow.interrupts.callers:
                looker = next(
                    s for s in players if set(s.seats) & set(table._flow.interrupts.looking)
                )
                asked = looker.topic and looker.prompt.decision
                await (looker.pick(*asked.default) if asked else looker.do(looker.enter()))
    public = [f for s in (players[0], watcher) for f in s.frames if f.view.seat is None]
    # Prompts are numbered in turn, and a private look may take several.
    return [re.sub(rb'"(id|number)":\d+', b"", encode(frame)) for frame in public], watcher.log


@pytest.mark.parametrize("holdings", [[[0, 1, 2]], [[0], [1], [2]]], ids=["shared", "stops off"])
@pytest.mark.parametrize("seed", [0, 5])
async def test_no_key_curtain_or_pause_depends_on_who_holds_what(seed, holdings):
    with_cards, log = await public_story(seed, holdings, armed=True)
    without, plain_log = await public_story(seed, holdings, armed=False)
    if log != plain_log:
        pytest.fail("a power has shown a card, so the games cannot be compared: take another seed")
    assert len(with_cards) > 20
    assert with_cards == without


class Witness:
    """Notes every face that each player's screen shows, and checks them when the game goes back."""

    def __init__(self, monkeypatch):
        self.sights = []  # (the last question so far, whose eyes, what they knew)
        self.rewinds = 0
        self.unreached = set()
        for name in ("_go_back", "undo"):
            monkeypatch.setattr(Flow, name, self._checked(getattr(Flow, name)))
        pass_by = Interrupts.pass_by

        def noted(interrupts, window):
            chances = interrupts.memory.passing.reach.chances
            if len(window.options) > 1 and all(chance.id != window.id for chance in chances):
                self.unreached.add(window.id)
            pass_by(interrupts, window)

        monkeypatch.setattr(Interrupts, "pass_by", noted)

    @staticmethod
    def known(game, mask):
        cards = {card for card, who in enumerate(game.state.known) if who & mask}
        return cards | {power.alien for power in game.state.powers if not power.hidden}

    def on_frame(self, screen, frame):
        interrupts, seat = screen.table._flow.interrupts, frame.view.seat
        past = getattr(frame.prompt, "past", False)
        game = interrupts.look(seat).game if past else game_of(screen.table)
        mask = SPECTATOR if seat is None else eyes(seat)
        self.sights.append((game.state.decisions, mask, self.known(game, mask)))
        self.unreached -= {chance.id for chance in interrupts.memory.passing.reach.chances}

    def _checked(self, going_back):
        def checked(flow, *arguments):
            going_back(flow, *arguments)
            game = flow.match.game
            now = game.state.decisions
            for at, mask, known in self.sights:
                assert at < now or known <= self.known(game, mask)
            self.sights = [sight for sight in self.sights if sight[0] < now]
            self.rewinds += going_back.__name__ == "_go_back"

        return checked


async def meddle(chance, table, screens, witness):
    at = chance.randrange(len(screens) - 1)
    screen, roll = screens[at], chance.random()
    if roll < 0.25:
        await screen.do(*map(p.Wait, chance.choices(screen.seats, k=2)))
    elif roll < 0.28:
        await screen.do(p.Peek(chance.choice(screen.seats)), p.PutAway())
    elif roll < 0.32:
        await screen.do(p.Undo())
        for each in screens:
            await each.do(p.Consent(True))
    elif roll < 0.33:
        await screen.drop()
        for each in screens if chance.random() < 0.5 else ():
            await each.do(p.Lend(screen.seats[0]))
        screens[at] = Screen(table, screen.seats)
        screens[at].on_frame = witness.on_frame
        await screens[at].do()
    for _ in range(3):
        screen = next((each for each in screens if each.enter()), None)
        if screen and screen.topic and screen.prompt.decision.window and chance.random() < 0.6:
            await screen.pick(chance.choice(screen.options))
        elif screen:
            await screen.do(screen.enter())


@pytest.mark.parametrize(("seed", "mode"), list(enumerate(MODES)))
async def test_going_back_never_undoes_a_card_that_someone_has_seen(
    seed, mode, tmp_path, monkeypatch
):
    chance, witness, (holdings, unstopped) = random.Random(seed), Witness(monkeypatch), MODES[mode]
    setup = setup_of([0, 1, 2], 4, bot="easy", variants=VARIANTS[seed % len(VARIANTS)])
    table = Table.new(rules(), setup, seed, timing=QUICK)
    for seat in unstopped:
        table._flow.interrupts.choose(seat, p.Choices(stops=False))
    for _ in range(3):
        async with seated(table, *holdings) as screens:
            for screen in screens:
                screen.on_frame = witness.on_frame
                witness.on_frame(screen, screen.frame)
            for _ in range(18):
                if not table.over:
                    await meddle(chance, table, screens, witness)
            (tmp_path / "game.json").write_bytes(table.snapshot())
            within_reach = table._flow.interrupts.memory.passing.reach
        table = Table.resume(tmp_path / "game.json", timing=QUICK)
        assert table._flow.interrupts.memory.passing.reach == within_reach
    await table.close()
    assert witness.rewinds
    assert mode != "one keyboard" or not witness.unreached
