"""Answers questions as a phone does: by taps and scrolling, and no key."""

from collections import Counter

from textual import events

from cosmic_tui.ui.game.forms.counting import DONE, PickSeveral
from cosmic_tui.ui.game.forms.deal import CLEAR, OFFER, Deal
from tests.ui.game.driver import steps_to


async def touch(screen, x, y):
    for kind in (events.MouseDown, events.MouseUp):
        screen.app.post_message(kind(None, x, y, 0, 0, 1, False, True, False))
    await screen.settle()


async def tap(screen, item_id):
    """Scrolls its pane until it is in sight."""
    item = screen.game.form.items[item_id]
    spot = item.points_at[0] if item.points_at and not item.listed else item.spot
    pane = next(pane for pane in screen.game.top.panes if spot in pane.spots)
    at = pane.spots[spot]
    pane.scroll_rows(0 if 0 <= at.y - pane._top < len(pane._window) else at.y - pane._top)
    await screen.settle()
    x, y = pane.content_region.x + at.x + 1, pane.content_region.y + at.y - pane._top
    y += pane._window.start
    assert pane.content_region.contains(x, y), f"{item_id} is out of reach\n{screen.text}"
    await touch(screen, x, y)


async def tap_words(screen, *each):
    for words in each:
        await touch(screen, *screen.where(words))


async def pick(screen, wanted):
    """What was then sent."""
    screen.sent.clear()
    form = screen.game.form
    if isinstance(form, Deal):
        for item in (CLEAR, *(step for term in wanted for step in steps_to(form, term)), OFFER):
            await tap(screen, item)
    elif isinstance(form, PickSeveral):
        for _ in range(50):
            have, want = Counter(form.picks), Counter(wanted)
            if wrong := have - want or want - have:
                await tap(screen, next(iter(wrong)))
        await tap(screen, DONE)
    else:
        for _ in range(1 if form.at == wanted[0] else 2):
            await tap(screen, wanted[0])
    [intent] = screen.sent
    return getattr(intent, "picks", getattr(intent, "terms", []))
