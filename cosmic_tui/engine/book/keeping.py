"""What a card declares that it keeps in the state. Checkpoints are held to these declarations."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from cosmic_tui.engine.model.state import Power

T = TypeVar("T")
Lasts = Literal["encounter", "game"]


@dataclass(frozen=True, eq=False)
class MarkKind(Generic[T]):
    source: str
    name: str
    holds: Any  # the type of its data
    lasts: Lasts
    # Makes it its seat's secret: all that the data could be, for a player who has not seen it.
    might_be: Callable[[T], Sequence[T]] | None
    on_board: bool = False  # it is about a colour's ships or planets, whoever comes to play those
    on_sheet: bool = False  # its label is shown with whoever holds the alien's sheet


@dataclass(frozen=True, eq=False)
class SheetCounter:
    """A number on a sheet. The screen shows it once it has been set."""

    alien: str
    name: str

    def of(self, power: Power) -> int:
        return power.counters.get(self.name, 0)

    def set(self, power: Power, count: int) -> None:
        power.counters[self.name] = count
