from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.effects.shared.flares import is_kept
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import (
    attack_would_win,
    last_colony_at_stake,
    low_total_wins,
)
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.model.state import Face, eyes
from cosmic_tui.engine.public.terms import DEFENSE, Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.queries import CountsAs
from cosmic_tui.engine.timing.windows import CardsChosen, CardsTurned, Revealed, TurnStarts


class Jest(Struct):
    wild: str
    face_up: list[str]
    flare: int | None = None  # the super flare that named the wild card


joker = Alien("joker")
jest = joker.mark("jest", Jest, "game", on_sheet=True)
placed = joker.mark("placed", tuple[Side, str])

USUAL_WILD = "attack-08"
TOKENS = {f"{value:02d}": Face("attack", value) for value in (4, 8, 15, 16, 23, 42)} | {
    kind: Face(kind) for kind in ("negotiate", "morph", "retreat")
}
_STRENGTH = {"negotiate": 1, "morph": 12, "retreat": 0}


def current(c: Context) -> Jest:
    return c.marks(jest)[0].data


def relabel(c: Context) -> None:
    [mark] = c.marks(jest)
    tokens = [f"{joker.id}.{token}" for token in mark.data.face_up]
    mark.label = c.message("jest", card=mark.data.wild, tokens=tokens)


def make_wild(c: Context, card: str, flare: int | None = None) -> None:
    current(c).wild, current(c).flare = card, flare
    c.say("wild", card=card)
    relabel(c)


@joker.clause(SettingUp)
async def lay_out_tokens(c: Context, _: SettingUp) -> None:
    c.leave(jest, Jest(USUAL_WILD, list(TOKENS)))
    relabel(c)


def best_wild(c: Context) -> str:
    """A poor attack of one's own, and the more copies there are for others to play the better."""

    def appeal(card: str) -> float:
        entry = c.world.rules.cards[card]
        return 4 * held.count(card) + entry.copies - entry.value / 2

    held = c.world.ids(hands.of_kind(c, c.hand, "attack"))
    return max(sorted(held), key=appeal, default=current(c).wild)


@joker.clause(
    TurnStarts,
    role="offense",
    mandatory=False,
    secret=True,
    label="rename",
    worth=lambda c, _: 0.8 if best_wild(c) != current(c).wild else -0.1,
)
async def name_an_attack(c: Context, _: TurnStarts) -> None:
    among = hands.nameable(c, ("attack",))
    make_wild(
        c,
        await ask.name_card(c, c.seat, c.message("name"), among, lambda: best_wild(c), secret=True),
    )


def wild_sides(c: Context, _: CardsTurned) -> list[Side]:
    changed = [mark.data[0] for mark in c.marks(placed)]
    revealed = (each for each in c.encounter.played if each.main and each.face is not None)
    return [
        each.side
        for each in revealed
        if plays.card_id(each) == current(c).wild and each.side not in changed
    ]


def token_worth(c: Context, token: str) -> float:
    """Where it has no stake, it gets rid of the middling tokens."""
    strength = _STRENGTH.get(token, TOKENS[token].value)
    favoured = c.side if c.sides else DEFENSE if last_colony_at_stake(c) else None
    if favoured is None:
        return -abs(strength - hints.ORDINARY_CARD)
    is_ours = c.aimed_side == favoured
    if not low_total_wins(c):
        return strength if is_ours else -strength
    # Only an attack makes a total, low or high.
    return (-strength if is_ours else strength) if TOKENS[token].is_attack else -100.0


@joker.power(CardsTurned, tier=Tier.EARLY, repeat=True, aims=wild_sides)
async def place_a_token(c: Context, _: CardsTurned) -> None:
    side, tokens = c.aimed_side, current(c).face_up
    token = await ask.word(
        c,
        c.seat,
        c.message("which", who=present(c.leader(side))),
        tokens,
        lambda: max(tokens, key=partial(token_worth, c)),
    )
    tokens.remove(token)
    c.leave(placed, (side, token))
    if not tokens:
        away = [mark.data[1] for mark in c.marks(placed)]
        tokens += [each for each in TOKENS if each not in away]
    relabel(c)
    face = query(c.world, CountsAs(replace(TOKENS[token]))).face
    plays.change_card(c, side, face.kind, face.value, copy=True)


@joker.lingering(Window, jest, tier=Tier.FIRST, when=lambda c, _: joker.id not in c.world.power_of)
async def pack_up(c: Context, _: Window) -> None:
    c.remove_mark(c.mark)


def own_laid_card(c: Context) -> str | None:
    played = c.played(c.side) if c.is_main else None
    known = played is not None and c.world.state.known[played.card] & eyes(c.seat)
    return c.world.state.faces[played.card] if played and known else None


def super_worth(c: Context, window: Window) -> float:
    own = own_laid_card(c) if isinstance(window, CardsChosen) else None
    if own in (None, current(c).wild):
        return -0.2
    best = max(TOKENS[token].value for token in current(c).face_up)
    return (best - c.world.rules.cards[present(own)].value) / 10


@joker.super(Window, worth=super_worth)
async def name_any_card(c: Context, _: Window) -> None:
    among = hands.nameable(c, ENCOUNTER_KINDS)
    named = await ask.name_card(
        c, c.seat, c.message("name"), among, lambda: own_laid_card(c), secret=True
    )
    make_wild(c, named, c.card)
    c.marks(jest)[0].seat = c.seat


def has_lost_flare(c: Context, _: Moment) -> bool:
    flare = c.read(jest).flare
    return flare is not None and not is_kept(c, flare)


async def revert(c: Context, _: Moment) -> None:
    current(c).wild, current(c).flare = USUAL_WILD, None
    c.say("reverts")
    relabel(c)


for moment in (Window, CardsTurned):
    joker.lingering(moment, jest, tier=Tier.FIRST, when=has_lost_flare)(revert)


def wild_worth(c: Context, _: Revealed) -> float:
    """An attack beats a negotiate outright, and has its chance against another attack."""
    if c.aimed_side != c.side or hints.is_winning(c, c.side):
        return -1.0
    if combat.opposing_face(c).is_negotiate:
        return 1.5
    return 2.0 if attack_would_win(c, c.number("wild_attack")) else -0.5


@joker.wild(
    Revealed,
    aims=lambda c, _: [side for side, face in combat.faces(c).items() if face.is_negotiate],
    worth=wild_worth,
)
async def just_kidding(c: Context, _: Revealed) -> None:
    plays.change_card(c, c.aimed_side, "attack", c.number("wild_attack"))
