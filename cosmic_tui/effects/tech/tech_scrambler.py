from cosmic_tui.effects.tech.cards import Tech, is_face_up, owner, researchers, scrap, techs
from cosmic_tui.engine import ask
from cosmic_tui.engine.advice.stopping import worth_stopping
from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.moments import Announced

tech_scrambler = Tech("tech-scrambler", hidden=True)

DEAR_TECH = 3


def can_scramble(c: Context, card: int) -> bool:
    """A research number of X is the number of ships on that card."""
    return (c.world.entry(card).value or researchers(c, card)) <= researchers(c, c.card)


async def scramble(c: Context, card: int) -> None:
    c.say("scrambles", who=owner(c, card), card=c.world.state.faces[card])
    await scrap(c, card)


def face_up_targets(c: Context, seat: Seat) -> list[int]:
    face_up = [card for card in techs(c, seat) if is_face_up(c, card)]
    return [card for card in face_up if card != c.card and can_scramble(c, card)]


def being_used(c: Context, announced: Announced) -> list[int]:
    use, faces = announced.use, c.world.state.faces
    return [card for card in face_up_targets(c, use.seat) if faces[card] == use.ability.card]


@tech_scrambler.one_use(
    Announced,
    when=being_used,
    aims=lambda _, m: [m.use.seat],
    worth=lambda c, m: worth_stopping(c, m.use),
)
async def cancel_use(c: Context, announced: Announced) -> None:
    announced.use.cancelled = True
    await scramble(c, being_used(c, announced)[0])


def worth(c: Context, _: Window) -> float:
    dearest = max(c.world.entry(card).value for card in face_up_targets(c, c.target))
    return -3.0 if c.target == c.seat else (dearest - DEAR_TECH + 0.5) / 3


@tech_scrambler.one_use(
    Window,
    aims=lambda c, _: [s for s in c.world.seats if face_up_targets(c, s)],
    worth=worth,
    declares=True,
)
async def cancel_completed(c: Context, _: Window) -> None:
    among = face_up_targets(c, c.target)
    prompt = c.message("which")
    for card in await ask.cards(
        c, c.seat, prompt, among, 1, 1, lambda each: c.world.entry(each).value, secret=False
    ):
        c.say("log.names-card", who=c.seat, card=c.world.state.faces[card])
        await declare(c)
        await scramble(c, card)
