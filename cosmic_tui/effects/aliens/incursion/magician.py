from functools import partial

from cosmic_tui.effects.shared.cards import choose_some
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import chance, piles
from cosmic_tui.engine.model.state import Played
from cosmic_tui.engine.public.terms import Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.windows import ChoosingCards

magician = Alien("magician")


def in_hand(c: Context, seat: Seat) -> list[int]:
    return [card for card in hands.hand(c, seat) if combat.is_encounter_card(c, card)]


def is_yet_to_play(c: Context, _: ChoosingCards) -> bool:
    return not c.played(other(c.side))


async def lay_several(c: Context, count: int, topic: str) -> list[Played]:
    """The opponent lays that many, or as many as they may. They come back in no known order."""
    victim, side = c.as_seat(c.opponent), other(c.side)
    laid: list[Played] = []
    while len(laid) < count and (among := plays.encounter_cards(c, victim.seat)):
        due = min(count - len(laid), len(among))
        ranked = sorted(
            among, key=lambda card: (-hints.card_worth(c, card), c.world.state.faces[card])
        )
        prompt = c.message(topic, n=due, who=c.seat)
        for card in await choose_some(victim, prompt, among, due, due, partial(list, ranked[:due])):
            laid.append(plays.lay(c, victim.seat, side, card))
    return chance.sample(c.world.state, laid, len(laid))


def make_main(played: Played) -> None:
    played.main, played.source = True, None


# Last, after whatever limits the opponent's choice or has Magician play first.
@magician.power(ChoosingCards, tier=Tier.LAST, when=is_yet_to_play)
async def conjure(c: Context, _: ChoosingCards) -> None:
    victim, count = c.opponent, c.number("cards")
    held = in_hand(c, victim)
    if len(held) < count:
        c.say("too-few", who=victim)
        if rest := [card for card in hands.hand(c, victim) if card not in held]:
            hands.show(c, victim, rest, c.seat)
        return
    if len(hands.still_in(c, plays.encounter_cards(c, victim), piles.hand(victim))) < count:
        c.say("too-few", who=victim)
        return
    peeks = await play_super(c)
    taken, left = await lay_several(c, count, "lay")
    if peeks and not await wants_the_upturned(c, taken.card):
        taken, left = left, taken
    make_main(left)
    c.encounter.played = [each for each in c.encounter.played if each is not taken]
    await hands.seize(c, c.seat, victim, [taken.card])


async def wants_the_upturned(c: Context, card: int) -> bool:
    hands.show(c, c.opponent, [card])

    def usual() -> str:
        return "face-up" if hints.card_worth(c, card) > hints.ORDINARY_CARD + 2 else "face-down"

    prompt = c.message("which", card=c.world.state.faces[card])
    return await ask.word(c, c.seat, prompt, ("face-up", "face-down"), usual) == "face-up"


magician.super_on_request(worth=1.0)


@magician.wild(ChoosingCards, tier=Tier.LATE, when=is_yet_to_play, worth=0.6)
async def shell_game(c: Context, _: ChoosingCards) -> None:
    count = c.number("wild_cards")
    if len(in_hand(c, c.opponent)) < count:
        await decks.new_hand(c, c.opponent)
    laid = await lay_several(c, count, "wild-lay")
    for played in laid[1:]:
        plays.take_back(c, played)
    if laid:
        make_main(laid[0])
        c.say("shuffled", who=c.opponent)
