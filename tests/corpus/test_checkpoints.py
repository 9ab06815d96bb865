"""A checkpoint fits exactly or is refused, and its shape changes only with a migration."""

import msgspec
import pytest

from cosmic_tui import __version__
from cosmic_tui.effects import rulebook
from cosmic_tui.effects.migrations import MIGRATIONS
from cosmic_tui.engine import checkpoints
from cosmic_tui.engine.checkpoints import VERSION, UnreadableCheckpoint
from cosmic_tui.engine.model.state import State
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.authoring import Alien
from tests.corpus.checkpoint import CHECKPOINT_OF_RELEASE, breaches, recorded, shape
from tests.engine.made_up import rules_with
from tests.kit import Scene, bystander, defense, offense


def test_the_shape_is_the_one_recorded_for_this_version():
    changes = "\n".join(breaches(recorded(), shape(rulebook())))
    assert not changes, f"Migrate these, then run python -m tests.corpus.latest\n{changes}"


def test_every_version_has_a_migration_and_every_release_a_version():
    assert len(MIGRATIONS) == VERSION - 1
    assert __version__ in CHECKPOINT_OF_RELEASE


def keeper(mark="note", field="count", holds=int, pile="pile", counter="tokens"):
    alien = Alien("keeper")
    alien.mark(mark, msgspec.defstruct("Note", [(field, holds)]))
    alien.pile(pile)
    alien.counter(counter)
    return shape(rules_with(alien))


def test_a_new_card_needs_no_migration_and_one_that_goes_does():
    assert not breaches(shape(rulebook()), keeper())
    assert len(breaches(keeper(), shape(rulebook()))) == 3


@pytest.mark.parametrize(
    "change", [{"mark": "x"}, {"field": "x"}, {"holds": str}, {"pile": "x"}, {"counter": "x"}]
)
def test_renaming_or_retyping_what_a_card_keeps_needs_a_migration(change):
    assert len(breaches(keeper(), keeper(**change))) == 1


@pytest.mark.parametrize("field", [("further", int, 0), ("quakes", str, "")])
def test_a_new_or_retyped_field_of_the_state_needs_a_migration(field):
    changed = msgspec.defstruct("State", [field], bases=(State,))
    assert breaches(shape(rulebook()), shape(rulebook(), changed))


@pytest.fixture
def stored():
    """As plain data, with a mark that holds a struct, a counter and a pile on a sheet."""
    scene = Scene(red=offense("virus"), blue=defense("miser"), green=bystander("warrior", tokens=7))
    state = scene.run(until=Phase.RESOLUTION).game.state
    assert checkpoints.decode(rulebook(), checkpoints.encode(state)) == state
    return msgspec.msgpack.decode(checkpoints.encode(state))[1]


def read(state, version=VERSION):
    return checkpoints.decode(rulebook(), msgspec.msgpack.encode([version, state]))


PLACES = {
    "quakes": lambda state: state,
    "deal_seconds": lambda state: state["encounter"],
    "counters": lambda state: state["powers"][2],
    "claimed": lambda state: state["encounter"]["played"][0],
    "known": lambda state: state["marks"][0],
    "allies_too": lambda state: state["marks"][0]["data"],
    "flares": lambda state: state["settings"],
}


@pytest.mark.parametrize("field", PLACES)
def test_a_missing_field_is_an_error_though_it_has_a_default(stored, field):
    del PLACES[field](stored)[field]
    with pytest.raises(UnreadableCheckpoint, match=field):
        read(stored)


@pytest.mark.parametrize("beside", PLACES)
def test_an_unknown_field_is_an_error(stored, beside):
    PLACES[beside](stored)["stranger"] = 1
    with pytest.raises(UnreadableCheckpoint, match="stranger"):
        read(stored)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state["marks"][0].update(name="stranger"),
        lambda state: state["powers"][2]["counters"].update(stranger=7),
        lambda state: state["piles"].update({"sheet:miser:stranger": []}),
    ],
)
def test_what_no_card_declares_is_an_error(stored, spoil):
    spoil(stored)
    with pytest.raises(UnreadableCheckpoint, match="stranger"):
        read(stored)


def test_a_mark_of_the_wrong_type_and_a_later_version_are_errors(stored):
    with pytest.raises(UnreadableCheckpoint, match="version"):
        read(stored, VERSION + 1)
    stored["marks"][0]["data"] = 3
    with pytest.raises(UnreadableCheckpoint):
        read(stored)
