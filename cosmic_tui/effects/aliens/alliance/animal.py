from cosmic_tui.effects.shared.cards import may_draw
from cosmic_tui.engine.actions import decks, ships
from cosmic_tui.engine.advice.prospects import new_hand_gain
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import SIDES, Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import declare, play_super
from cosmic_tui.engine.timing.windows import EncounterStarts, Invited, Resolved

animal = Alien("animal")


def punish_snub(side: Side) -> None:
    @animal.power(
        Invited,
        role="not-main-player",
        tier=Tier.LAST,  # so that an invitation which a card adds is in time
        when=lambda c, _: c.seat not in c.encounter.invited[side],
        declares=True,
        harm=TRIFLING,
    )
    async def sulk(c: Context, _: Invited) -> None:
        host = present(c.leader(side))
        await declare(c, targets=[host])
        count = c.number("super_ships" if await play_super(c) else "ships")
        await ships.lose_chosen(c, host, count)


for side in SIDES:
    punish_snub(side)

animal.super_on_request(worth=1.0)


@animal.power(Resolved, role="main-player-or-ally", when=lambda c, _: c.won, harm=TRIFLING)
async def celebrate(c: Context, _: Resolved) -> None:
    for seat in c.world.timing_order():
        if c.as_seat(seat).won:
            await may_draw(c, seat, c.number("cards"))


@animal.wild(EncounterStarts, worth=lambda c, _: new_hand_gain(c), then="give-to-alien")
async def bring_the_house_down(c: Context, _: EncounterStarts) -> None:
    await decks.quake(c)
