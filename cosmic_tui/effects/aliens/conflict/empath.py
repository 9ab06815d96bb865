from functools import partial

from cosmic_tui.effects.shared import guessing
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays, ships
from cosmic_tui.engine.advice import hints, prospects
from cosmic_tui.engine.advice.dice import any_of
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Face
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Rewarding
from cosmic_tui.engine.timing.pauses import together
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import Bargaining, Claim, Payouts, Revealed

empath = Alien("empath", classic=True)
TITLES = ("sir", "madam")
sweetener = empath.flag("sweetener")
own_title = empath.mark("your-title", str, might_be=lambda _: TITLES)


@empath.power(
    Revealed,
    when=lambda c, _: {face.kind for face in combat.faces(c).values()} == {"attack", "negotiate"},
    worth=lambda c, _: -1.5 if hints.is_winning(c, c.side) else 1.5,
)
async def harmonize(c: Context, _: Revealed) -> None:
    for side, face in combat.faces(c).items():
        if face.is_attack:
            plays.change_card(c, side, "negotiate")


@empath.wild(Bargaining, role="any-player", when=lambda c, _: c.seat in c.dealers, worth=1.0)
async def sweeten(c: Context, _: Bargaining) -> None:
    c.leave(sweetener, label=c.message("sweetener", n=c.number("wild_rewards")))


@empath.lingering(Payouts, sweetener, tier=Tier.EARLY, when=lambda c, _: c.made_deal)
async def reward_dealers(c: Context, due: Payouts) -> None:
    due.claims += [Claim(seat, c.number("wild_rewards")) for seat in c.dealers]


@empath.lingering(Rewarding, sweetener, tier=Tier.FIRST, when=lambda c, _: c.made_deal)
async def earned_by_no_ship(_: Context, due: Rewarding) -> None:
    due.ships = 0


@empath.classic_wild(Window, worth=lambda c, window: 0.8 if isinstance(window, Revealed) else 0.0)
async def demand_courtesy(c: Context, _: Window) -> None:
    title = await guessing.hide(c, own_title, TITLES)
    prompt = c.message("address", who=c.seat)
    hunches = {seat: partial(any_of, c, seat, TITLES) for seat in c.others}
    answers = await together(
        lambda: [
            ask.word_question(c, seat, prompt, TITLES, hunch, secret=True)
            for seat, hunch in hunches.items()
        ]
    )
    c.remove_mark(title)
    proper = title.data
    rude = [seat for seat, [said] in zip(hunches, answers, strict=True) if said != proper]
    c.say("offended", title=f"{empath.id}.{proper}", who=rude)
    async with at_once(c):
        for seat in rude:
            prompt, among = c.message("punish", who=seat), ships.on_colonies(c, seat)
            await ships.lose(c, seat, await ask.ships(c, c.seat, prompt, among, 0, 1, hostile=True))


def can_exchange(c: Context, _: Revealed) -> bool:
    theirs = c.played(other(c.side))
    return (
        theirs is not None
        and theirs.face is not None
        and theirs.face.is_negotiate
        and combat.printed_face(c, plays.card_id(theirs)).is_negotiate
        and c.world.where[theirs.card] == piles.TABLE
        and bool(prospects.attacks_in_hand(c))
    )


def exchange_worth(c: Context, _: Revealed) -> float:
    """A win over a poor attack costs no compensation."""
    own = combat.own_face(c)
    margin = own.value + prospects.ship_lead(c, c.side) - min(prospects.attacks_in_hand(c))
    return (1.0 if c.is_main else 0.2) if own.is_attack and margin > 5 else -1.5


@empath.super(Revealed, when=can_exchange, worth=exchange_worth)
async def provoke(c: Context, _: Revealed) -> None:
    if attacks := hands.of_kind(c, c.hand, "attack"):
        card = await ask.card(c, c.seat, c.message("which-attack"), attacks, hints.worst(c))
        own = present(c.played(c.side))
        if combat.printed_face(c, plays.card_id(own)).kind == "morph":
            own.face, own.was = Face("morph"), None  # it copies afresh
        hands.pick_up(c, c.seat, await plays.replace_card(c, other(c.side), card))
