"""All that passes between a table and a screen, in memory or over a socket.

The table sends updates and the screen sends intents. The screen decides nothing: it draws the
latest `Frame`, and an intent that is late or not allowed changes nothing (a `Notice` may say why).
A frame comes only when something in it has changed, so not every intent is followed by one.

A connection holds no seat (a spectator), one seat, or several (a shared keyboard). With one seat
its frames always show that seat's view. With several they show the public view, except between a
`Lift` and the end of that seat's private choice; `frame.view.seat` tells which it is.
"""

from cosmic_tui.table.protocol.intents import (
    LONGEST_CHAT,
    Accept,
    Arm,
    Chat,
    Choose,
    Consent,
    GoOn,
    Hint,
    Hurry,
    Hush,
    Intent,
    Lend,
    Lift,
    Offer,
    Peek,
    Pick,
    PutAway,
    Recall,
    Refuse,
    Rematch,
    Say,
    SetPace,
    SetStop,
    SetTalk,
    Speaking,
    Undo,
    Wait,
)
from cosmic_tui.table.protocol.link import Link, LinkClosed, ScreenLink, TableLink
from cosmic_tui.table.protocol.updates import (
    CHORES,
    Advice,
    Ask,
    Chances,
    Choices,
    Clock,
    Closed,
    Curtain,
    Frame,
    LastCall,
    Motion,
    NoChance,
    Notice,
    Over,
    Pace,
    Poll,
    Prompt,
    Recording,
    Review,
    Said,
    Scores,
    SeatStatus,
    Severity,
    Stake,
    StopRule,
    Tagged,
    Talks,
    TalkStatus,
    TurningPoint,
    Unsaved,
    Update,
    Waiting,
)

__all__ = [
    "CHORES", "LONGEST_CHAT", "Accept", "Advice", "Arm", "Ask", "Chances", "Chat", "Choices",
    "Choose", "Clock", "Closed", "Consent", "Curtain", "Frame", "GoOn", "Hint", "Hurry", "Hush",
    "Intent", "LastCall", "Lend", "Lift", "Link", "LinkClosed", "Motion", "NoChance", "Notice",
    "Offer", "Over", "Pace", "Peek", "Pick", "Poll", "Prompt", "PutAway", "Recall", "Recording",
    "Refuse", "Rematch", "Review", "Said", "Say", "Scores", "ScreenLink", "SeatStatus", "SetPace",
    "SetStop", "SetTalk", "Severity", "Speaking", "Stake", "StopRule", "TableLink", "Tagged",
    "TalkStatus", "Talks", "TurningPoint", "Undo", "Unsaved", "Update", "Wait", "Waiting",
]  # fmt: skip
