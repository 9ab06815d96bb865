"""Shares the window among the panes: the needs first, then ever finer pictures."""

from dataclasses import dataclass

from textual.geometry import Region, Size

BORDER = 2
BARS = 2  # the phases above and the keys below
WIDE = Size(110, 30)  # from here the log is a column
UPRIGHT = 0.6  # rows to a column, beyond which a window looks taller than it is wide
VERY_WIDE = 160  # from here that column goes down beside the hand and the question
TALL = 36  # from here, unless the window is wide, the panes stand one above the other
ROOMY = 80  # the columns that the pictures of the board and the encounter need
SIDE_PANES = 4  # the rows that Hazard and Warp take beside the board, with the borders between
BEFORE_THE_BOARD = 5  # the most rows that a question takes while a system is out of sight


@dataclass(frozen=True)
class Wishes:
    """Rows inside the borders."""

    players: int
    board: int  # as a table
    hand: int  # as a list
    question_needs: int
    question: int
    hazards: int
    may_fold: bool  # the encounter and the log may shrink to one line
    long_log: bool = False
    question_whole: int = 0  # it comes right after the board
    question_first: bool = False  # what it needs comes before the board

    @property
    def before_the_board(self) -> int:
        needs = self.question_needs
        return needs if self.question_first else min(needs, BEFORE_THE_BOARD)


def is_wide(size: Size) -> bool:
    return size.width >= WIDE.width and WIDE.height <= size.height <= size.width * UPRIGHT


def is_stacked(size: Size) -> bool:
    return size.height >= TALL and not is_wide(size)


def hazard_width(size: Size) -> int:
    return size.width * 60 // 100 if is_stacked(size) else size.width - board_width(size)


def board_width(size: Size) -> int:
    if is_stacked(size):
        return size.width
    column = min(max(size.width * 28 // 100, 30), 60) if is_wide(size) else size.width // 4
    return size.width - column


def lower_width(size: Size) -> int:
    """Of the hand and the question."""
    return board_width(size) if is_wide(size) and size.width >= VERY_WIDE else size.width


def arrange(size: Size, wishes: Wishes) -> dict[str, Region]:
    if is_stacked(size):
        return _stack(size, wishes)
    rows = _share_rows(size, wishes)
    left, low = board_width(size), lower_width(size)
    column = size.width - left
    middle = 1 + rows["colonies"]
    hand = middle + rows["encounter"]
    question = hand + rows["hand"]
    regions = {
        "phases": Region(0, 0, size.width, 1),
        "colonies": Region(0, 1, left, rows["colonies"]),
        "hand": Region(0, hand, low, rows["hand"]),
        "question": Region(0, question, low, rows["question"]),
        "keys": Region(0, size.height - 1, size.width, 1),
        "end": Region(0, 1, size.width, question - 1),
    }
    if is_wide(size):
        hazard = BORDER + min(max(wishes.hazards, 2), 6)
        warp = BORDER + 3
        bottom = hand if low == size.width else size.height - 1
        regions["encounter"] = Region(0, middle, left, rows["encounter"])
        regions["log"] = Region(left, 1 + hazard + warp, column, bottom - 1 - hazard - warp)
    else:
        spare = rows["colonies"] - 2 * BORDER
        hazard = BORDER + max(min(max(wishes.hazards, spare // 2), spare - 1 - (spare > 4)), 1)
        warp = rows["colonies"] - hazard
        split = size.width * 58 // 100
        regions["encounter"] = Region(0, middle, split, rows["encounter"])
        regions["log"] = Region(split, middle, size.width - split, rows["encounter"])
        if wishes.long_log:
            regions["log"] = Region(0, 1, size.width, hand - 1)
    regions["hazard"] = Region(left, 1, column, hazard)
    regions["warp"] = Region(left, 1 + hazard, column, warp)
    regions["banner"] = regions["encounter"].union(regions["log"])
    if is_wide(size):
        regions["banner"] = regions["encounter"]
    return regions


@dataclass
class _Share:
    rows: dict[str, int]  # inside the borders
    spare: int

    def grow(self, name: str, count: int, *, or_less: bool = False) -> None:
        more = count - self.rows[name] if name in self.rows else 0
        if more > 0 and (more <= self.spare or or_less):
            self.rows[name] += min(more, self.spare)
            self.spare -= min(more, self.spare)


def _stack(size: Size, wishes: Wishes) -> dict[str, Region]:
    regions = {"phases": Region(0, 0, size.width, 1)}
    y = 1
    for name, rows in _stacked_rows(size, wishes).items():
        regions[name] = Region(0, y, size.width, rows)
        y += rows
    regions["keys"] = Region(0, y, size.width, 1)
    regions["hazard"], regions["warp"] = regions["hazard"].split_vertical(hazard_width(size))
    above_hand = Region(0, 1, size.width, regions["hand"].y - 1)
    regions["end"] = above_hand.union(regions["hand"])
    regions["banner"] = regions["encounter"]
    if wishes.long_log:
        regions["log"] = above_hand
    return regions


def _stacked_rows(size: Size, wishes: Wishes) -> dict[str, int]:
    """With the borders, from the top. The log gives and takes, so that the rest stand still."""
    folded = 1 - BORDER  # one bare line
    rows = {"colonies": 4, "hazard": 1, "encounter": 2, "log": folded, "hand": 1, "question": 2}
    share = _Share(rows, size.height - BARS - sum(count + BORDER for count in rows.values()))
    grow = share.grow
    grow("question", wishes.before_the_board, or_less=True)
    grow("hand", min(wishes.hand, 3), or_less=True)
    grow("colonies", wishes.board, or_less=True)
    grow("question", max(wishes.question_needs, wishes.question_whole), or_less=True)
    grow("hand", wishes.hand, or_less=True)
    grow("question", min(wishes.question, 8), or_less=True)
    grow("hazard", min(wishes.hazards, 3), or_less=True)
    grow("question", 4, or_less=True)
    grow("hazard", 2)
    grow("encounter", 4)
    grow("log", 2)
    grow("colonies", wishes.board + 1)
    grow("question", 6, or_less=True)
    grow("question", min(wishes.question, 14), or_less=True)
    grow("hand", 2)
    grow("log", 3)
    if size.width >= ROOMY:
        for planet, encounter, hand, log in (
            (2, 4, 4, 3),
            (3, 5, 4, 4),
            (4, 7, 5, 6),
            (5, 9, 7, 9),
        ):
            grow("colonies", planet * wishes.players)
            grow("encounter", encounter)
            grow("hand", hand)
            grow("log", log)
            grow("hazard", 3)
    else:
        grow("colonies", wishes.board + 2)
        grow("hand", 4)
    rows["log" if rows["log"] > 0 else "question"] += share.spare
    return {name: count + BORDER for name, count in rows.items()}


def _share_rows(size: Size, wishes: Wishes) -> dict[str, int]:
    """With the borders."""
    wide = is_wide(size)
    rows = {
        "colonies": 12 if wide else SIDE_PANES,
        "encounter": 2,
        "hand": 1,
        "question": 2,
    }
    spare = size.height - BARS - sum(count + BORDER for count in rows.values())
    wanted = {
        "colonies": wishes.board,
        "hand": wishes.hand,
        "question": max(wishes.question_needs, wishes.question_whole, 3),
    }
    # A folded pane has no border. The hand loses nothing else by it, so any question may fold it.
    folds = {"encounter": 1} if wishes.may_fold else {}
    if wishes.question_first:
        folds["hand"] = 1
    elif wishes.hand <= BORDER:
        folds["hand"] = max(wishes.hand, 1)
    folded: dict[str, int] = {}
    for name, lines in folds.items():
        if sum(max(count - rows[pane], 0) for pane, count in wanted.items()) > spare:
            folded[name] = lines
            spare += rows.pop(name) + BORDER - lines

    share = _Share(rows, spare)
    grow = share.grow
    grow("question", wishes.before_the_board, or_less=True)
    grow("colonies", wishes.board, or_less=True)
    grow("question", max(wishes.question_needs, wishes.question_whole), or_less=True)
    grow("question", min(wishes.question, 3))
    grow("question", min(wishes.question - 1, 5), or_less=True)
    grow("hand", wishes.hand, or_less=True)
    grow("question", 3)
    if wide:
        grow("colonies", 2 * wishes.players)
        grow("question", 4)
        grow("hand", 4)
        grow("question", min(wishes.question, 9), or_less=True)
        grow("encounter", 4)
        grow("colonies", 3 * wishes.players)
        grow("encounter", 5)
        grow("hand", 5)
        grow("encounter", 6)
        grow("colonies", 4 * wishes.players)
        grow("encounter", 7)
        grow("question", 5)
        grow("colonies", 5 * wishes.players)
        grow("hand", 7)
        grow("encounter", 9)
        grow("question", max(wishes.question, 6), or_less=True)
    else:
        grow("question", wishes.question - 1, or_less=True)
        grow("colonies", wishes.board + 1)
        grow("encounter", 4, or_less=True)
        grow("colonies", min(wishes.hazards, 4) + BORDER, or_less=True)
        grow("question", 4)
        grow("colonies", wishes.board + 3, or_less=True)
        grow("hand", 2)
        grow("encounter", 8, or_less=True)
    rows["colonies"] += share.spare
    return {name: count + BORDER for name, count in rows.items()} | folded
