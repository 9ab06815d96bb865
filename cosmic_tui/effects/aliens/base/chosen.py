from msgspec import Struct

from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import attack_would_win
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, Face
from cosmic_tui.engine.public.terms import Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import hear_again, play_super, spend
from cosmic_tui.engine.timing.moments import Spending
from cosmic_tui.engine.timing.queries import Faces
from cosmic_tui.engine.timing.windows import BeforeCards, Revealed


class Addition(Struct, frozen=True):
    side: Side
    amount: int
    to: Face | None  # it is lost if the card becomes another; None in a game saved without this


chosen = Alien("chosen")
added = chosen.mark("added", Addition)


def worth(c: Context, _: Revealed) -> float:
    outcome = combat.verdict(c).outcome
    return -1.0 if outcome in (c.side, "talks") else 2.0


@chosen.power(Revealed, once=True, worth=worth)
async def pray(c: Context, _: Revealed) -> None:
    front = piles.front(c.seat)
    drawn = await decks.draw(c, c.seat, c.number("cards"), into=front)
    c.use.tidy = lambda: hands.discard(c, c.seat, hands.still_in(c, drawn, front))
    usable = [card for card in drawn if combat.is_encounter_card(c, card)]
    others = [card for card in drawn if card not in usable]
    if others and await play_super(c):
        prompt = c.message("keep")
        for card in await ask.cards(c, c.seat, prompt, others, 0, len(others), hints.best(c)):
            hands.pick_up(c, c.seat, card)
    prompt = c.message("which")
    for card in await ask.cards(c, c.seat, prompt, usable, 0, 1, lambda e: appeal(c, e)):
        await intervene(c, card)


def swings(c: Context, card: int) -> tuple[float, float]:
    """Of adding an attack to one's own, and of putting it in its place."""
    value = combat.counts_as(c, card).value
    change = value - combat.own_face(c).value
    return hints.swing(c, c.side, value), hints.swing(c, c.side, change)


def appeal(c: Context, card: int) -> float:
    face = combat.counts_as(c, card)
    if hints.is_winning(c, c.side):
        return -1.0
    if not face.is_attack:
        return 0.5 if face.is_negotiate else 1.0
    if not combat.own_face(c).is_attack:
        # Losing with an attack would forfeit the compensation.
        return 2.0 + face.value if attack_would_win(c, face.value) else -1.0
    return 100 * max(swings(c, card)) + face.value / 100


async def choose_how(c: Context, card: int) -> str:
    if not (combat.own_face(c).is_attack and combat.counts_as(c, card).is_attack):
        return "replace"

    def usual() -> str:
        adding, replacing = swings(c, card)
        return "add" if adding >= replacing else "replace"

    prompt = c.message("how", card=c.world.state.faces[card])
    return await ask.word(c, c.seat, prompt, ("add", "replace"), usual, secret=True)


async def intervene(c: Context, card: int) -> None:
    how = await choose_how(c, card)
    c.world.learn([card], EVERYONE)
    c.say(f"will-{how}", who=c.seat, card=c.world.state.faces[card])
    await hear_again(c)
    if how == "add":
        extra = plays.lay(c, c.seat, c.side, card)
        await plays.expose(c, extra)
        c.leave(added, Addition(c.side, present(extra.face).value, present(c.played(c.side)).face))
    else:
        old = await plays.replace_card(c, c.side, card)
        await spend(c, Spending(c.seat, old, piles.discards(c.world.state.backs[old])))


@chosen.adjusts(Faces, added)
def add_value(c: Context, faces: Faces) -> None:
    addition = c.read(added)
    face = faces.of[addition.side]
    if face.is_attack and addition.to in (None, present(c.played(addition.side)).face):
        face.value += addition.amount


chosen.super_on_request(worth=1.0)


@chosen.wild(BeforeCards, worth=0.8)
async def draw_card(c: Context, _: BeforeCards) -> None:
    await decks.draw(c, c.seat, c.number("wild_cards"))
