"""Long sums on another thread, so that keys and other tables are served meanwhile."""

import asyncio
import sys
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

Given = TypeVarTuple("Given")
Found = TypeVar("Found")

# A busy thread holds up the event loop this long, each time that the loop reads or writes. One key
# makes it do so a dozen times, so Python's usual 5 ms would be felt.
SWITCH_SECONDS = 0.0002


async def aside(work: Callable[[*Given], Found], *given: *Given) -> Found:
    sys.setswitchinterval(SWITCH_SECONDS)  # for the whole process, and for good
    return await asyncio.to_thread(work, *given)
