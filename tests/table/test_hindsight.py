"""The chances, `hard`'s opinion and playing on, in saves of both versions."""

import pytest

from cosmic_tui.engine.public.decisions import PASS
from cosmic_tui.table import protocol as p
from cosmic_tui.table.hindsight import Hindsight, Moment
from cosmic_tui.table.record import review
from cosmic_tui.table.record.strict import spelled_out
from cosmic_tui.table.saves import rebuilding
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.replay import Replay
from cosmic_tui.table.saves.shelf import look_at
from cosmic_tui.table.table import Table
from tests.corpus.held import VERSION_1
from tests.table.sitting import QUICK, game_of, press_enter, rules, seated, setup_of, until

SHORT, LONG = (VERSION_1 / f"finished/{name}.json" for name in ("three-people", "one-person"))


def opened(path):
    replay = Replay(path)
    return replay, Hindsight(path, replay.stored)


async def played(path):
    """A whole game of one person, and what they answered."""
    table = Table.new(rules(), setup_of([0], 4, bot="easy"), 2, path, timing=QUICK)
    async with seated(table, [0]) as [me]:
        await press_enter([me], until=lambda: isinstance(me.prompt, p.Over))
    return table, me


async def test_the_results_and_the_replay_tell_the_same_chances(tmp_path):
    table, me = await played(tmp_path / "game.json")
    told, winners = me.prompt.review, game_of(table).winners
    assert told == opened(tmp_path / "game.json")[1].review()
    assert [each.encounter for each in told.chances] == [each.encounter for each in me.prompt.race]
    assert all(97 <= sum(each.percent) <= 103 for each in told.chances)
    assert [seat for seat, n in enumerate(told.chances[-1].percent) if n] == winners
    assert len(told.turning_points) == 3


def test_the_turning_points_are_the_encounters_that_moved_the_chances_most(monkeypatch):
    red = [0.3, 0.7, 0.68, 0.2, 0.25, 0.9, 1]

    def chances(rules, view):
        share = red[view.encounter.number if view.phase != "start-turn" else 0]
        return [share, 1 - share, 0]

    monkeypatch.setattr(review, "chances_to_win", chances)
    monkeypatch.setattr(review, "TURNING_POINTS", 2)
    replay, hindsight = opened(SHORT)
    points = hindsight.review().turning_points
    assert [point.encounter for point in points] == [3, 5]
    for point in points:
        later = [each.message for each in replay.events[point.line - 1 :]]
        began = next(said.values for said in later if said.key == "log.encounter")
        assert (began["n"], began["who"]) == (point.encounter, point.leaders[0])


def test_hard_is_asked_about_each_choice_of_a_person_as_it_was_put_then():
    replay, hindsight = opened(LONG)
    since, laid = Moment(200), []
    while len(laid) < 2:
        moment, asked, picks, advice = hindsight.second_opinion(since)
        assert moment >= since
        assert asked.seat == 0
        assert asked.allows(advice.picks)
        assert not picks == advice.picks == [PASS]
        if asked.prompt.key == "ask.card":
            laid.append(asked.option(picks[0]).card)
            later = [each.message for each in replay.events[moment.line :]]
            shown = (said.values for said in later if said.key == "log.reveals")
            assert next(each["card"] for each in shown if each["who"] == 0) == laid[-1]
        since = moment._replace(answer=moment.answer + 1)
    assert hindsight.second_opinion(Moment(len(replay.events))) is None


async def test_any_line_is_taken_up_with_its_own_history_and_board(tmp_path):
    await played(tmp_path / "game.json")
    replay, hindsight = opened(tmp_path / "game.json")
    assert len(replay.stored.chapters) > 2
    for line in range(0, len(replay.events) - 30, 41):
        game = game_of(hindsight.taken_up(Moment(line)))
        assert game.decisions
        assert len(game.events) >= line
        assert spelled_out(game.events) == spelled_out(replay.events[: len(game.events)])
        then = replay.seek(len(game.events)).view
        assert [each.score for each in game.view(None).players] == [e.score for e in then.players]
    assert hindsight.taken_up(Moment(len(replay.events))) is None


async def test_a_game_of_release_1_plays_on_to_its_end_in_a_new_save(tmp_path):
    replay, hindsight = opened(LONG)
    table = hindsight.taken_up(Moment(300))
    race, number = table._flow.match.past.race, game_of(table).state.encounters
    assert [point.encounter for point in race] == list(range(number + 1))
    assert list(race[:-1]) == replay.race[:number]
    table.save_as(path := tmp_path / "new.json")
    await table.close()
    async with seated(Table.resume(path, timing=QUICK), [0]) as [me]:
        await press_enter([me], until=lambda: isinstance(me.prompt, p.Over))
    assert look_at(path).summary.played_on
    again = Replay(path)
    assert again.events[:200] == replay.events[:200]
    assert again.seek(100).view == replay.seek(100).view


def test_where_todays_rules_play_otherwise_it_says_so_and_the_rest_still_serves(monkeypatch):
    def otherwise(rerun, given):
        asked = rerun.game.decisions[0]
        if asked.prompt.key == "ask.planet" and rerun.game.state.encounters == 4:
            given = asked.answer(next(o.id for o in asked.options if [o.id] != given.picks))
        answer(rerun, given)

    answer = rebuilding.Rerun.answer
    monkeypatch.setattr(rebuilding.Rerun, "answer", otherwise)
    _, hindsight = opened(LONG)
    for ask in (hindsight.second_opinion, hindsight.taken_up):
        with pytest.raises(SaveError, match=r"today's would play lines \d+ to \d+") as refusal:
            ask(Moment(150))
        stretch = refusal.value.message.values
        assert stretch["first"] < 150 < stretch["last"]
    assert hindsight.taken_up(Moment(stretch["first"] - 1))
    assert hindsight.taken_up(Moment(stretch["last"] + 1))
    told = hindsight.review()
    known = {each.encounter for each in told.chances}
    assert known & {3, 5, 16} == {3, 16}
    assert all({each.encounter - 1, each.encounter} <= known for each in told.turning_points)


async def test_a_deal_that_is_taken_up_is_haggled_afresh_by_both_parties():
    _, hindsight = opened(LONG)
    deals = [at for at, given in hindsight._answers(Moment(0)) if given.decision.kind == "deal"]
    table = hindsight.taken_up(deals[1])
    assert [each.kind for each in game_of(table).decisions] == ["deal", "deal"]
    async with seated(table, [0]) as [me]:
        await until(lambda: me.frames and me.topic == "ask.deal")
