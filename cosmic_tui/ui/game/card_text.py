"""What a card says to this reader, and why it cannot be played."""

from rich.text import Text

from cosmic_tui.catalog.entry import styled
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card, Part
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.terms import OFFENSE, SIDES, Seat
from cosmic_tui.ui.canvas import DOT, join
from cosmic_tui.ui.game.scene import Scene


def timing(scene: Scene, alien: str) -> list[Text]:
    """Who may use a power, and whether they must."""
    power = scene.catalog[alien].power
    if power is None:
        return []
    names = (f"role-{power.role}", "mandatory" if power.mandatory else "optional")
    return [scene.inked(scene.words(f"reference.{name}"), "muted") for name in names]


def flare_half(scene: Scene, flare: Card, user: Seat | None = None) -> Part | None:
    seat = scene.view.seat if user is None else user
    powers = [] if seat is None else scene.view.players[seat].powers
    own = any(p.alien == flare.alien and p.working and not p.zapped for p in powers)
    return flare.super if own else flare.wild


def rule_text(scene: Scene, card_id: str) -> Text:
    """What a card says, as one paragraph."""
    text = scene.catalog[card_id].text
    return styled(text[scene.language].replace("\n\n", " ")) if text else Text()


def about_card(scene: Scene, card_id: str, user: Seat | None = None) -> Text:
    """As `user`, or else this reader, would use it."""
    card = scene.catalog[card_id]
    name = scene.card(card_id)
    if card.kind == "flare" and (half := flare_half(scene, card, user)):
        which = scene.text("super" if half is card.super else "wild", "muted")
        return Text.assemble(name, " ", which, " ", styled(half.text[scene.language]))
    if card.power:
        # Its point comes first, should the rest be cut: the gist, then the paragraphs of its use.
        paragraphs = card.power.text[scene.language].split("\n\n")
        uses = [each for each in paragraphs if "**" in each] or paragraphs
        return join(DOT, [name, Text(scene.summary(card_id)), styled(" ".join(uses))])
    if card.kind == "tech":
        name += scene.inked(f" ({scene.words('reference.research', n=card.value)})", "muted")
    if card.text and card.kind not in ENCOUNTER_KINDS:
        return Text.assemble(name, DOT, rule_text(scene, card_id))
    return join(DOT, [name, Text(scene.summary(card_id))])


def about_use(scene: Scene, announcement: Message) -> list[Text]:
    """What the card does that a player has announced."""
    card, user = announcement.values.get("card"), announcement.values.get("who")
    return (
        [about_card(scene, card, user)] if isinstance(card, str) and isinstance(user, int) else []
    )


def why_grey(scene: Scene, card_id: str) -> Text:
    """Why a card in the hand is not among the choices."""
    card = scene.catalog[card_id]
    if card_id in scene.frame.within_reach:
        return scene.text("within-reach", "good", cards=[card_id], key="w")
    if card.kind in ENCOUNTER_KINDS:
        return scene.text("grey-encounter", "warning")
    if card.kind == "kicker":
        return scene.text("grey-kicker", "warning")
    bar = flare_half(scene, card) if card.kind == "flare" else card
    if bar and bar.phases and str(scene.phase) not in bar.phases:
        phases = [scene.words(f"term.{name}") for name in bar.phases]
        return scene.text("grey-phase", "warning", phases=phases)
    if bar and bar.role and not has_role(scene, scene.view.seat, bar.role):
        return scene.text("grey-role", "warning", role=f"reference.role-{bar.role}")
    return scene.text("grey-moment", "warning")


def has_role(scene: Scene, seat: Seat | None, role: str) -> bool:
    encounter = scene.view.encounter
    if role == "any-player" or encounter is None:
        return True
    mine = set()
    for side in SIDES:
        if encounter.side(side).leader == seat:
            mine |= {side, "main-player"}
        elif seat in encounter.side(side).ships:
            mine |= {"ally", "offensive-ally" if side == OFFENSE else "defensive-ally"}
    return bool(mine & set(role.removeprefix("not-").split("-or-"))) != role.startswith("not-")
