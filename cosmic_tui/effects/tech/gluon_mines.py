from cosmic_tui.effects.tech.cards import Tech, researchers
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import alliances, plays, ships
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, Seat
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import CardsChosen

gluon_mines = Tech("gluon-mines", hidden=True)


def attackers(c: Context) -> dict[Seat, int]:
    counts = {seat: c.world.count(seat, OFFENSE) for seat in c.members(OFFENSE)}
    return {seat: count for seat, count in counts.items() if count}


def worth(c: Context, _: CardsChosen) -> float:
    mines = researchers(c, c.card)
    if mines >= sum(attackers(c).values()):
        return 2.5
    return 1.0 if mines >= c.world.count(c.offense, OFFENSE) else -0.5


@gluon_mines.one_use(
    CardsChosen, when=lambda c, _: researchers(c, c.card), worth=worth, declares=True
)
async def explode(c: Context, _: CardsChosen) -> None:
    among = attackers(c)
    count = min(researchers(c, c.card), sum(among.values()))
    prompt = c.message("whose", n=count)
    hits = await ask.among_players(c, c.seat, prompt, among, count, count, lambda: among)
    await declare(c, targets=list(hits))
    async with at_once(c):
        for seat, hit in hits.items():
            await ships.lose(c, seat, {OFFENSE: hit}, chooser=c.seat)
    for seat in among:
        if seat in c.encounter.allies[OFFENSE] and not c.world.count(seat, OFFENSE):
            await alliances.dismiss(c, seat, OFFENSE)
    if not attackers(c):
        plays.end_encounter(c, DEFENSE)
