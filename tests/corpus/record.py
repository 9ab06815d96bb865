"""Recorded `version-1/` with release 1.0.0, and runs on no other: `python -m tests.corpus.record`.

It plays many short games, notes what state each moment holds, and keeps the fewest that cover all.
"""

import asyncio
import gzip
import json
import random
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import msgspec
from cosmic_tui.engine.options import Unplayable, check_settings
from cosmic_tui.engine.settings import Settings
from cosmic_tui.engine.state import NOBODY, State
from cosmic_tui.engine.terms import Phase
from cosmic_tui.server.messages import Plan, Profile, SetAlien, SetPlayer, SetRules
from cosmic_tui.ui.preferences import SetupChoice
from msgspec.structs import replace

from cosmic_tui.catalog.loading import load, read_overlay
from cosmic_tui.effects import rulebook
from cosmic_tui.engine import invariants, piles
from cosmic_tui.engine.game import Diverged, Game
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.world import eyes
from cosmic_tui.server.booking import Booking, Party
from cosmic_tui.server.store import Store
from cosmic_tui.table import protocol as p
from cosmic_tui.table.lesson import Lesson
from cosmic_tui.table.match import Match
from cosmic_tui.table.saves import open_save
from cosmic_tui.table.setup import HouseRules
from cosmic_tui.table.table import Table
from tests.corpus.script import Chooser
from tests.corpus.transcripts import CORPUS, ENCOUNTERS, IN_PROGRESS, SEQUELS, TRANSCRIPTS, sequel
from tests.table.sitting import (
    PLAIN,
    QUICK,
    game_of,
    press_enter,
    reach,
    seated,
    setup_of,
    staged,
    until,
)

RULES = rulebook()
ALIENS = sorted(card.id for card in RULES.catalog.of_kind("alien"))
FOLDER = IN_PROGRESS.parent
GAMES = 290
SEEDS = [*range(GAMES), *range(1000, 1060)]
RARE = ("warhawk", "philanthropist", "remora")  # from seed 1000 on, their flares are in hands
MOST_TRIALS = 10  # of whether a kind of mark shows in what follows
CARDS = read_overlay(CORPUS.parent / "fixtures" / "cards-v1")


def keep(path, data):
    """The save, and beside it what it holds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    body, match, _, stepped_back = open_save(path)
    game = match.game
    assert not stepped_back
    held = {
        "setup": body.setup,
        "cards": body.cards,
        "bot_seed": body.bot_seed,
        "stops": body.stops,
        "proposal": body.proposal,
        "race": body.race,
        "beat": game.beat,
        "questions": game.decisions,
        "answers_since_checkpoint": len(body.position.answers),
        "log": game.events,
        "views": [game.view(seat) for seat in game.seats],
        "public_view": game.view(None),
        "open_view": game.view(None, open_hands=True),
        "state": game.state,
    }
    held = msgspec.to_builtins(held, str_keys=True)
    held = json.loads(json.dumps(held)) | {"sequel": sequel(game)}
    kept = FOLDER / "held" / f"{path.stem}.json.gz"
    kept.parent.mkdir(exist_ok=True)
    kept.write_bytes(gzip.compress(json.dumps(held, ensure_ascii=False).encode(), mtime=0))


def random_settings(chance, players, aliens=()):
    while True:
        settings = Settings(
            players=players,
            aliens=(*aliens, *chance.sample(ALIENS, players - len(aliens))),
            hazards=chance.choice(["on", "extreme", "extreme"]),
            classic_flares=chance.random() < 0.2,
            variants=tuple(each for each in RULES.variants if chance.random() < 0.35),
        )
        try:
            check_settings(RULES, settings)
        except Unplayable:
            continue
        return settings


def stacked(seed):
    """A game whose hands are rich in flares and artifacts, and whose research is far on."""
    chance = random.Random(seed)
    settings = random_settings(chance, chance.choice([3, 4, 4, 5]), RARE * (seed >= 1000))
    game, chooser = Game(RULES, empty_board(settings, seed)), Chooser(seed)
    game.halt_at = Phase.START_TURN
    game.go_on()
    while game.decisions:
        for question, picks in chooser.answers(game):
            game.answer(question.answer(*picks))
    faces = game.state.faces
    for seat in game.seats:
        deck = list(game.pile(piles.deck()))
        own = [card for card in deck if RULES.catalog[faces[card]].alien == settings.aliens[seat]]
        rich = [c for c in deck if RULES.catalog[faces[c]].kind in ("flare", "artifact")]
        spare = list(game.pile(piles.UNUSED_FLARES))
        for card in {*own[: chance.random() < 0.7], *rich[:1], *chance.sample(spare, 2)}:
            game.put(card, piles.hand(seat), eyes(seat))
        ships = game.state.players[seat].ships
        for card in game.pile(piles.front(seat)) if chance.random() < 0.8 else ():
            for planet in list(ships) * 2:
                if planet in game.state.planets and ships[planet] > 2:
                    ships[planet] -= 1
                    ships[piles.on_card(card)] = ships.get(piles.on_card(card), 0) + 1
    for alien in RARE * (seed >= 1000):
        seat = chance.choice([RARE.index(alien), *game.seats[:3]])
        for card in (card for card, face in enumerate(faces) if face == f"flare-{alien}"):
            game.put(card, piles.hand(seat), eyes(seat))
    for seat in game.seats:
        game.learn(game.pile(piles.hand(seat)), eyes(seat))
    for card in list(game.pile(piles.deck()))[:1]:
        game.put(card, piles.deck(), NOBODY)
    game.index_cards()
    return Match.from_state(RULES, game.state), setup_of([0], **msgspec.structs.asdict(settings))


def moments(match, seed):
    """Each question of a short game."""
    chooser, game = Chooser(seed), match.game
    while not game.over and game.state.encounters <= 8:
        if game.beat:
            match.go_on()
            continue
        yield
        for question, picks in chooser.answers(game):
            match.answer(question.answer(*picks))


def kind_of(mark):
    return f"mark {mark.source}.{mark.name}"


def features(state):
    found = {kind_of(mark) for mark in state.marks}
    found |= {f"variant {each}" for each in state.settings.variants}
    found |= {f"named ship {ship.source}" for ship in state.named_ships}
    for power in state.powers:
        flags = {
            f"tokens {power.alien}": power.tokens,
            "warrior on 7": (power.alien, power.tokens) == ("warrior", 7),
            "power set aside": power.holder is None,
            "power borrowed": power.returns_to is not None,
            "power hidden": power.hidden,
            f"power granted {power.granted_by}": power.granted_by,
            "power swapped": power.holder is not None
            and power.alien in state.settings.aliens
            and state.settings.aliens[power.holder] != power.alien,
        }
        found |= {name for name, on in flags.items() if on}
    for pile, cards in state.piles.items():
        kind = pile.partition(":")[0]
        if cards and kind in ("sheet", "beside"):
            found.add(f"pile {kind} {pile.rpartition(':')[2]}")
        elif kind in ("front", piles.HAZARDS, piles.OUT):
            for card in cards:
                plain = RULES.catalog[state.faces[card]].kind
                up = "up" if state.known[card] > 255 else "down"
                named = plain == "hazard" or (plain, up, kind) == ("tech", "up", "front")
                found.add(f"{kind} {state.faces[card] if named else plain} {up}")
    for player in state.players:
        for place, count in player.ships.items():
            if count and place not in state.planets:
                on = place[3:] if place.startswith("on:") else ""
                kind = RULES.catalog[state.faces[int(on)]].kind if on.isdigit() else place
                found.add(f"ships {kind}")
    colours = [player.colour for player in state.players]
    for planet, system in state.planets.items():
        colour = planet.rpartition("-")[0]
        if colour != colours[system]:
            found.add("planet moved" if colour in colours else f"planet added {planet}")
    homes = [planet for planet in state.planets if planet.rpartition("-")[0] in colours]
    encounter = state.encounter
    flags = {
        "planet destroyed": len(homes) < len(colours) * state.settings.planets,
        "anticlockwise": not state.clockwise,
        "claimed win": state.claimed_wins,
        "quake": state.quakes,
        "power lost": not all(player.enough_homes for player in state.players),
        "classic flares": state.settings.classic_flares,
        "extra encounter": encounter.of_turn == 0,
    }
    found |= {name for name, on in flags.items() if on}
    found |= {f"upcoming {each.of_turn > 0} {each.starts_at}" for each in state.upcoming}
    found |= {f"encounter {n}" for n in encounter.__struct_fields__ if getattr(encounter, n)}
    found |= {f"played {each.source} {bool(each.claimed)}" for each in encounter.played}
    found |= {f"automatic win {each.source}" for each in encounter.automatic_wins}
    return found | {f"phase {state.phase}"}


def shows(match, kind):
    """Whether the game would go on differently had its checkpoint lost those marks."""
    position = match.game.position()
    state = msgspec.msgpack.decode(position.checkpoint, type=State)
    state.marks = [mark for mark in state.marks if kind_of(mark) != kind]
    whole = sequel(Game.restore(RULES, position))
    try:
        without = Game.restore(RULES, replace(position, checkpoint=msgspec.msgpack.encode(state)))
        return sequel(without) != whole
    except (Diverged, LookupError, StopIteration, RuntimeError):
        return True


def survey():
    found, trials, shown = {}, Counter(), Counter()
    for seed in SEEDS:
        match, _ = stacked(seed)
        checkpoint, tried = None, set()
        for step, _ in enumerate(moments(match, seed)):
            position = match.game.position()
            if position.checkpoint is not checkpoint:
                checkpoint = position.checkpoint
                kept = features(msgspec.msgpack.decode(checkpoint, type=State))
            live = {each for each in features(match.game.state) - kept if each.startswith("mark")}
            here = kept | {f"{each}, since the checkpoint" for each in live}
            for kind in (each for each in kept - tried if each.startswith("mark")):
                tried.add(kind)
                if shown[kind] < 1 and trials[kind] < MOST_TRIALS:
                    trials[kind] += 1
                    if shows(match, kind):
                        shown[kind] += 1
                        here.add(f"{kind}, shown by the sequel")
            found.setdefault(frozenset(here), (seed, step))
    return found


def cover(found):
    """A mark left since the checkpoint counts only where none is ever in a checkpoint."""
    wanted = set().union(*found)
    wanted -= {f"{each}, since the checkpoint" for each in wanted}
    while wanted:
        best = max(found, key=lambda held: (len(held & wanted), -found[held][1]))
        yield found[best], sorted(best & wanted)
        wanted -= best


def record_states():
    index = {}
    for number, ((seed, step), covered) in enumerate(cover(survey())):
        match, setup = stacked(seed)
        for reached, _ in enumerate(moments(match, seed)):
            if reached == step:
                break
        invariants.check(match.game)
        kept = msgspec.msgpack.decode(match.game.position().checkpoint, type=State)
        assert {c.split(",")[0] for c in covered} <= features(kept) | features(match.game.state)
        name = f"state-{number:02}"
        keep(IN_PROGRESS / f"{name}.json", Table(match, setup, bot_seed=seed).snapshot())
        index[name] = covered
    lines = (f"{name}: {'; '.join(covered)}\n" for name, covered in index.items())
    (FOLDER / "states.txt").write_text("".join(lines))


async def record_tables():
    def save(name, table):
        keep(IN_PROGRESS / f"{name}.json", table.snapshot())

    table = staged([0], [PLAIN] * 3, powers={0: "warrior"})
    state = msgspec.msgpack.decode(game_of(table).position().checkpoint, type=State)
    state.powers[0].tokens = 7
    save("warrior-on-7", Table(Match.from_state(RULES, state), table.setup))

    talkers = [["negotiate", *PLAIN], ["negotiate", *PLAIN], PLAIN]
    table = staged([0, 1], talkers, house=HouseRules(deal_clock="longer"))
    async with seated(table, [0, 1]) as [keys]:
        for _ in range(2):
            await reach([keys], "ask.card")
            await keys.pick("negotiate")
        await press_enter([keys], until=lambda: keys.frame.talks and keys.topic)
        colony = next(each for each in keys.options if each.startswith("colony"))
        await keys.do(p.Offer(keys.prompt.decision.id, [colony, "any-card:0:1:"]))
        assert table._flow.haggle.proposal
        save("deal", table)

    table = Table.new(RULES, setup_of([0, 1, 2], 4, HouseRules(pace="fast")), 3, timing=QUICK)
    async with seated(table, [0, 1, 2]) as [keys]:
        await press_enter([keys], until=lambda: game_of(table).state.encounters > 2)
        await reach([keys], "ask.card")
        await keys.do(keys.enter())
        save("shared-keyboard", table)
        await press_enter([keys], until=lambda: isinstance(keys.prompt, p.Anyone))
        save("beat", table)
        await keys.do(p.Hold(2), p.Claim(keys.prompt.number, 1))
        save("beat-claimed", table)

    hands = [["cosmic-zap", "plague", *PLAIN], ["mobius-tubes", "plague", *PLAIN], PLAIN]
    table = staged([0, 1], hands, powers={2: "zombie"}, house=HouseRules(turn_seconds=600))
    async with seated(table, [0, 1]) as [keys]:
        await keys.do(p.Peek(0), p.Lift(0), p.SetStop("cosmic-zap", "never"), p.PutAway())
        await press_enter([keys], until=lambda: isinstance(keys.prompt, p.Anyone))
        number = keys.prompt.number
        await keys.do(p.Claim(number, 0), p.Claim(number, 1))
        for _ in range(3):
            await keys.do(keys.enter())
        save("claims", table)

    table = staged([0, 1], hands)
    async with seated(table, [0, 1]) as [keys]:
        for _ in range(200):
            if isinstance(keys.prompt, p.Anyone) and not keys.prompt.claimed:
                number = keys.prompt.number
                await keys.do(p.Claim(number, 0), p.Claim(number, 1))
            elif keys.topic and (plagues := [o for o in keys.options if "plague" in o]):
                await keys.pick(plagues[0])
            else:
                await keys.do(keys.enter())
        save("claims-at-a-question", table)

    table = staged([0], hands)
    async with seated(table, [0]) as [red]:
        await red.do(p.SetStop("cosmic-zap", "never"), p.SetStop("plague", "always"))
        await reach([red], "ask.card")
        await red.do(p.Hold(0))
        save("stops-alone", table)

    table = Table.new(rulebook(load(CARDS)), setup_of([0], 4), 5, cards=CARDS, timing=QUICK)
    async with seated(table, [0]) as [red]:
        await press_enter([red], until=lambda: game_of(table).state.encounters > 9)
        save("card-folder", table)

    with tempfile.TemporaryDirectory() as scratch:
        lesson = Lesson.arranged(RULES, Path(scratch) / "lesson.json", "instant")
        async with seated(lesson, [0]) as [red]:
            save("lesson-start", lesson)
            await reach([red], "ask.card")
            save("lesson", lesson)


async def record_finished():
    everything = {"variants": ("reward-deck", "technology"), "hazards": "extreme"}
    for name, seed, setup, cards in (
        ("seed-106", 106, setup_of([], 6, **everything), {}),
        ("one-person", 2, setup_of([0], 4, variants=("hidden-powers",)), {}),
        ("three-people", 4, setup_of([0, 1, 2], 3, variants=("four-planets",)), CARDS),
    ):
        table = Table.new(rulebook(load(cards)), setup, seed, cards=cards, timing=QUICK)
        async with seated(table, setup.people) as screens:
            if setup.people:
                await press_enter(screens, until=lambda table=table: table.over)
            await until(lambda table=table: table.over)
            keep(FOLDER / "finished" / f"{name}.json", table.snapshot())


async def record_server():
    """Without its host key, which a server makes for itself."""
    store = Store(FOLDER / "server")
    store.table_code()
    for number, codes in ((1, ("aaaa", "bbbb")), (2, ("cccc", "dddd"))):
        booking = Booking()
        choice = SetupChoice(hazards="extreme", banned=("zombie",), variants=("technology",))
        for change in (SetRules(Plan(choice, 600, "fast")), SetPlayer(2, "easy")):
            booking.arrange(RULES, change)
        booking.arrange(RULES, SetAlien(1, "warrior"))
        for seat, (code, name) in enumerate(zip(codes, ("Ann", "ボブ"), strict=True)):
            key = f"SHA256:{code * 10}" if seat else None
            profile = Profile(name=name, language="ja" if seat else "en")
            booking.sit(Party("-".join([code] * 3), key, profile), seat, name)
        store.write(number, msgspec.json.encode(booking))
        if number == 1:
            table = Table.new(RULES, booking.setup(), 8, timing=QUICK)
            async with seated(table, [0], [1]) as screens:
                while game_of(table).state.encounters < 3 or screens[1].topic is None:
                    await until(lambda: any(screen.enter() for screen in screens))
                    screen = next(each for each in screens if each.enter())
                    await screen.do(screen.enter())
                keep(store.games(number) / "hosted.json", table.snapshot())
    store.close()


def plan_transcripts():
    """Every alien is seated, and then games are added until every hazard has come up."""
    chance, plans = random.Random(1), {}
    waiting, hazards = list(ALIENS), {card.id for card in RULES.catalog.of_kind("hazard")}
    while waiting or hazards:
        settings = random_settings(chance, 3 + len(plans) % 6, waiting[:1])
        for alien in waiting[1:]:
            seats = [each for each in settings.aliens if each in waiting]
            trial = (*seats, alien, *(a for a in settings.aliens if a not in waiting))
            clash = set(RULES.catalog[alien].not_with) & set(trial) or any(
                alien in RULES.catalog[other].not_with for other in trial
            )
            if alien not in seats and len(seats) < settings.players and not clash:
                settings = replace(settings, aliens=trial[: settings.players])
        seed = chance.randrange(10_000)
        game, chooser, met = Game.new(RULES, settings, seed), Chooser(seed), set()
        while not game.over and game.state.encounters <= ENCOUNTERS:
            met |= set(game.view(None).hazards)
            for question, picks in chooser.answers(game):
                game.answer(question.answer(*picks))
        met |= set(game.view(None).decks["hazard"].discards)
        if waiting or met & hazards:
            plans[f"game-{len(plans):02}"] = {"seed": seed, "settings": settings}
            waiting = [alien for alien in waiting if alien not in settings.aliens]
            hazards -= met
    assert {v for plan in plans.values() for v in plan["settings"].variants} == set(RULES.variants)
    lines = (f'"{name}": {msgspec.json.encode(plan).decode()}' for name, plan in plans.items())
    (TRANSCRIPTS / "games.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    FOLDER.mkdir()  # It fails if they are there: the saves are never made again.
    for folder in (TRANSCRIPTS, SEQUELS):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    for part in (record_tables, record_finished, record_server):
        asyncio.run(part())
    plan_transcripts()
    record_states()
