from collections.abc import Callable
from functools import partial

from msgspec import Struct

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.public.terms import SIDES, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.queries import PlayableCards, Pledged
from cosmic_tui.engine.timing.windows import BeforeCards, Invited


class Vow(Struct, frozen=True):
    question: str
    above: int
    answer: bool


seeker = Alien("seeker")
vow = seeker.mark("vow", Vow)
named = seeker.mark("named", str)
shown = seeker.mark("shown", int)

ABOUT_THE_CARD = ("plays-negotiate", "plays-attack")
ABOUT_THE_HAND = (
    "holds-attack", "holds-negotiate", "holds-reinforcement", "holds-artifact", "holds-flare",
)  # fmt: skip
OPEN_QUESTIONS = ("which-card", "highest-attack")
HIGHEST_BAR = 39


def fits(c: Context, card: int, question: str, above: int) -> bool:
    face = combat.counts_as(c, card)
    return face.kind == question.partition("-")[2] and (not face.is_attack or face.value > above)


def main_players(c: Context, _: BeforeCards) -> list[Seat]:
    return [c.opponent] if c.is_main else [c.opponent, present(c.leader(c.side))]


async def intended_card(c: Context, seat: Seat) -> int | None:
    if cards := plays.encounter_cards(c, seat):
        return await ask.card(c, seat, c.message("intend", who=c.seat), cards, hints.best(c))
    c.say("has-none", who=seat)
    return None


async def ask_openly(c: Context, question: str) -> None:
    seat = c.target
    if question == "highest-attack":
        attacks = hands.of_kind(c, hands.hand(c, seat), "attack")
        card = max(attacks, key=lambda each: combat.counts_as(c, each).value, default=None)
        if card is None:
            c.say("has-none", who=seat)
    elif query(c.world, Pledged(seat)).chooses_later:
        c.say("cannot-say", who=seat)
        return
    elif (card := await intended_card(c, seat)) is not None:
        face = c.world.state.faces[card]
        c.world.learn([card], EVERYONE)
        c.leave(named, face, target=seat, label=c.message("will-play", card=face))
    if card is not None:
        hands.show(c, seat, [card])


async def promised(c: Context, question: str, above: int, asked: Message) -> bool | None:
    """The answer of a player who is then held to it. None if they have no card to play."""
    seat = c.target
    cards = plays.encounter_cards(c, seat)
    if not cards:
        return None
    true = {fits(c, card, question, above) for card in cards}
    words = {"option.yes": True, "option.no": False}
    # Both are offered, or the table would learn that the hand left no choice.
    futile = [word for word, so in words.items() if so not in true]

    def usual() -> str:
        best = max(cards, key=partial(hints.card_worth, c))
        return "option.yes" if fits(c, best, question, above) else "option.no"

    said = await ask.word(c, seat, asked, list(words), usual, secret=True, futile=futile)
    answer = words[said] != (said in futile)
    label = c.message(f"{question}-{'yes' if answer else 'no'}", n=above)
    c.leave(vow, Vow(question, above, answer), target=seat, label=label)
    return answer


@seeker.power(
    BeforeCards, aims=main_players, worth=lambda c, _: 1.0 if c.target == c.opponent else 0.2
)
async def seek(c: Context, _: BeforeCards) -> None:
    menu = (*OPEN_QUESTIONS * bool(await play_super(c)), *ABOUT_THE_CARD, *ABOUT_THE_HAND)
    words = [f"ask-{question}" for question in menu]
    question = (await ask.word(c, c.seat, c.message("what", who=c.target), words))[4:]
    if question in OPEN_QUESTIONS:
        c.say("asks", who=c.seat, target=c.target, question=c.message(f"ask-{question}").key)
        await ask_openly(c, question)
        return
    above = 0
    if question.endswith("attack"):
        usual = partial(int, hints.ORDINARY_CARD)
        above = await ask.number(c, c.seat, c.message("above"), 0, HIGHEST_BAR, usual)
    asked = c.proclaim(question, who=c.seat, target=c.target, n=above)
    if question in ABOUT_THE_CARD:
        answer = await promised(c, question, above, asked)
    else:
        answer = any(fits(c, card, question, above) for card in hands.hand(c, c.target))
    c.say({True: "says-yes", False: "says-no", None: "has-none"}[answer], who=c.target)


seeker.super_on_request(worth=1.5)


def keep_to(c: Context, playable: PlayableCards, keeps: Callable[[int], bool]) -> None:
    if playable.seat == c.mark.target:
        playable.cards = [card for card in playable.cards if keeps(card)] or playable.cards


@seeker.adjusts(PlayableCards, vow, Tier.EARLY)
def as_answered(c: Context, playable: PlayableCards) -> None:
    said = c.read(vow)
    keep_to(c, playable, lambda card: fits(c, card, said.question, said.above) == said.answer)


@seeker.adjusts(Pledged, vow)
def pledged(c: Context, asked: Pledged) -> None:
    said = c.read(vow)
    asked.to_negotiate |= asked.seat == c.mark.target and said == Vow("plays-negotiate", 0, True)


@seeker.adjusts(PlayableCards, named, Tier.EARLY)
def as_named(c: Context, playable: PlayableCards) -> None:
    keep_to(c, playable, lambda card: c.world.state.faces[card] == c.read(named))


def hosts(c: Context, _: Invited) -> list[Seat]:
    return [present(c.leader(side)) for side in SIDES if c.seat in c.encounter.invited[side]]


@seeker.wild(Invited, aims=hosts, worth=lambda c, _: 0.8 if c.target == c.offense else 0.4)
async def demand_to_see(c: Context, _: Invited) -> None:
    if (card := await intended_card(c, c.target)) is not None:
        hands.show(c, c.target, [card], c.seat)
        c.leave(shown, card, target=c.target)


@seeker.adjusts(PlayableCards, shown, Tier.EARLY)
def as_shown(c: Context, playable: PlayableCards) -> None:
    if any(c.leader(side) == c.mark.target for side in c.sides):
        keep_to(c, playable, lambda card: card == c.read(shown))
