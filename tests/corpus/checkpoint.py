"""The shape of a checkpoint: the state's fields, and the marks, piles and counters of the cards.

`python -m tests.corpus.checkpoint` records it. For a released version it can only add to what
the cards declare.
"""

from pathlib import Path

from msgspec import inspect

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.checkpoints import VERSION
from cosmic_tui.engine.model.state import State
from tests.corpus.shapes import told

CHECKPOINT_OF_RELEASE = {"1.0.0": 1, "2.0.0": 2}
RECORD = Path(__file__).with_name(f"checkpoint-{VERSION}.txt")


def _fields(path, kind):
    """A line for each field. Names of classes, defaults and order are not stored, so not told."""
    below = []

    def struct(info):
        for at, field in enumerate(info.fields):
            name = f"{at}-{field.name}" if info.array_like else field.encode_name
            below.extend(_fields(f"{path}.{name}", field.type))
        return "struct"

    return [f"{path}: {told(kind, struct)}", *below]


def _whole(info):
    fields = (f"{each.encode_name}: {told(each.type, _whole)}" for each in info.fields)
    return f"({', '.join(fields if info.array_like else sorted(fields))})"


def shape(rules, state=State):
    return {
        *_fields("state", inspect.type_info(state)),
        *(
            f"mark {source}/{name}: {told(inspect.type_info(kind.holds), _whole)}"
            for (source, name), kind in rules.marks.items()
        ),
        *(f"counter {alien}/{name}" for alien, names in rules.counters.items() for name in names),
        *(f"pile {pile}" for piles in rules.sheet_piles.values() for pile in piles),
    }


def recorded():
    return set(RECORD.read_text("utf-8").splitlines())


def breaches(then, now):
    """What needs a migration. No old checkpoint holds a new mark, pile or counter, or lacks it."""
    added = {line for line in now - then if line.startswith("state")}
    return sorted({*(f"- {line}" for line in then - now), *(f"+ {line}" for line in added)})


def renew():
    now = shape(rulebook())
    if VERSION in CHECKPOINT_OF_RELEASE.values() and breaches(recorded(), now):
        raise SystemExit(f"Checkpoint version {VERSION} is released. Add a migration first.")
    RECORD.write_text("".join(f"{line}\n" for line in sorted(now)), "utf-8")


if __name__ == "__main__":
    renew()
