from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import super_at_hand
from cosmic_tui.engine.book.abilities import Ability, Moment
from cosmic_tui.engine.timing.authoring import Alien, playing
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super, use
from cosmic_tui.engine.timing.offers import worth_of
from cosmic_tui.engine.timing.windows import Revealed

mesmer = Alien("mesmer")
DISGUISE_COST = 0.2  # the card had a use of its own


def artifacts(c: Context, played_as: str) -> list[int]:
    faces = c.world.state.faces
    return [card for card in hands.of_kind(c, c.hand, "artifact") if faces[card] != played_as]


def other_cards(c: Context) -> list[int]:
    """What the super flare adds, which is never itself."""
    held = (card for card in c.hand if c.world.entry(card).alien != mesmer.id)
    cards = (card for card in held if not combat.is_encounter_card(c, card))
    return [card for card in cards if combat.counts_as(c, card).kind != "artifact"]


def as_power(artifact: Ability) -> Ability | None:
    """A use of the power that plays some card as that artifact."""
    if artifact.origin != "hand":
        return None

    def usable(c: Context) -> list[int]:
        return artifacts(c, artifact.card) or (other_cards(c) if super_at_hand(c) else [])

    async def mesmerize(c: Context, moment: Moment) -> None:
        cards = artifacts(c, artifact.card)
        if other_cards(c) and await play_super(c, about=bool(cards)):
            cards = artifacts(c, artifact.card) + other_cards(c)
        if cards and not moment.closed:
            prompt = c.message("which", card=artifact.card)
            card = await ask.card(c, c.seat, prompt, cards, hints.worst(c))
            hands.show(c, c.seat, [card])
            c.say("plays-as", who=c.seat, real=c.world.state.faces[card], card=artifact.card)
            await use(playing(c, artifact, card), moment)

    return mesmer.guise(
        artifact,
        "power",
        usable,
        mesmerize,
        label="as-card",
        announced=True,
        secret=True,
        worth=lambda c, moment: worth_of(c, moment) - DISGUISE_COST,
    )


mesmer.borrow("artifact", as_power)
mesmer.super_on_request(worth=lambda _, chance: 0.1 if chance.about else 2.0)


def has_low_attack(c: Context, _: Revealed) -> bool:
    face = combat.own_face(c)
    return face.is_attack and face.value < c.number("below")


def wild_worth(c: Context, _: Revealed) -> float:
    """A lost encounter at least earns compensation."""
    return -1.0 if hints.is_winning(c, c.side) else 1.0


@mesmer.wild(Revealed, when=has_low_attack, worth=wild_worth)
async def soften(c: Context, _: Revealed) -> None:
    plays.change_card(c, c.side, "negotiate")
