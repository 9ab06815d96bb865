"""What a table does about a fault of the program's own: it writes a report, and says where."""

import traceback
from collections.abc import Callable, Sequence

from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.reports import write_report
from cosmic_tui.table.saving import tell_of_refusal
from cosmic_tui.table.seating import Seating

MOST_REPORTS = 5  # for one table, so that a repeating fault cannot fill the disk


def is_worth_a_report(error: Exception, reported: Sequence[Exception]) -> bool:
    known = [traceback.extract_tb(fault.__traceback__) for fault in reported]
    return len(known) < MOST_REPORTS and traceback.extract_tb(error.__traceback__) not in known


def report_fault(error: Exception, snapshot: Callable[[], bytes], seating: Seating) -> None:
    game = None
    try:
        game = snapshot()
    except Exception as also:
        error.add_note(f"The game could not be saved with this report: {also!r}")
    try:
        report = write_report(error, game)
    except SaveError as refusal:
        seating.tell_all("table.fault-unreported", "error")
        tell_of_refusal(seating, refusal)
        return
    for connection in seating.connections:
        if connection.local:
            connection.tell("table.fault", "error", file=str(report))
        else:
            connection.tell("table.fault-hosted", "error", file=report.name)
