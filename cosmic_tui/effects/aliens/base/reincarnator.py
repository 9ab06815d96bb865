from cosmic_tui.effects.shared.conditions import lost_or_failed_to_deal
from cosmic_tui.engine.actions import powers
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Power
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.windows import EncounterEnded, EncounterEnding, Resolved

reincarnator = Alien("reincarnator")
doomed = reincarnator.flag("doomed")


def incarnations(c: Context) -> list[Power]:
    return [power for power in c.world.state.powers if power.granted_by == reincarnator.id]


def own_aliens(c: Context, seat: Seat) -> list[Power]:
    """In hand or set aside, but neither borrowed nor in another player's hands."""
    return [
        power
        for power in c.world.state.powers
        if power.granted_by is None
        and (power.holder, power.returns_to) in ((seat, None), (seat, seat), (None, seat))
    ]


async def replace(c: Context, seat: Seat, old: list[Power], granted_by: str | None = None) -> None:
    drawn = await powers.draw_power(c, seat, granted_by)
    if drawn is None:
        return
    drawn.returns_to = c.power.returns_to if granted_by else None
    for power in old:
        powers.discard_power(c, power)
    await settle_colonies(c)


# Late, so that the old alien has had its say on the encounter and the new one has none.
@reincarnator.power(EncounterEnding, tier=Tier.LATE, when=lambda c, _: lost_or_failed_to_deal(c))
async def reincarnate(c: Context, _: EncounterEnding) -> None:
    if await play_super(c):
        return
    borrowed = c.power.returns_to not in (None, c.seat)
    if borrowed and (original := own_aliens(c, c.seat)):
        await replace(c, c.seat, original)
    else:
        await replace(c, c.seat, incarnations(c), reincarnator.id)


def staying_worth(c: Context, _: object) -> float:
    """A power that is optional can do its holder no harm."""
    sheets = [c.world.rules.cards[power.alien].power for power in incarnations(c)]
    return 0.5 if any(sheet and not sheet.mandatory for sheet in sheets) else -0.5


reincarnator.super_on_request(worth=staying_worth)


def victims(c: Context, _: Resolved) -> list[Seat]:
    sheet = c.world.power_of.get(reincarnator.id)
    immune = () if sheet is None or sheet.hidden else (sheet.holder, sheet.returns_to)
    return [
        seat for seat in c.others if seat not in immune and lost_or_failed_to_deal(c.as_seat(seat))
    ]


@reincarnator.wild(
    Resolved,
    aims=victims,
    worth=lambda c, _: hints.threat(c, c.target) - hints.threat(c, c.seat) - 0.5,
)
async def pass_on(c: Context, _: Resolved) -> None:
    c.use.goes_to = piles.hand(c.target)
    c.leave(doomed, target=c.target, label=c.message("doomed"))


@reincarnator.lingering(EncounterEnded, doomed, tier=Tier.FIRST)
async def be_reborn(c: Context, _: EncounterEnded) -> None:
    seat = present(c.mark.target)
    c.remove_mark(c.mark)
    await replace(c, seat, own_aliens(c, seat))
