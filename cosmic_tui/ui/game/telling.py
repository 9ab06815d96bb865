"""Words for what is on the table: sums, sheets, planets and cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from cosmic_tui.catalog.entry import styled
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card, Part
from cosmic_tui.catalog.wording import Message, message
from cosmic_tui.engine.terms import OFFENSE, SIDES, Phase, Place, Seat
from cosmic_tui.engine.views import Addend, CardView, PileView, PlayerView, PowerView, SideView
from cosmic_tui.ui.canvas import BOLD, Spot, join
from cosmic_tui.ui.game.art import short_name
from cosmic_tui.ui.game.scene import Scene

DOT = " · "


def formula(addends: Sequence[Addend], total: int | None) -> Text:
    """12 × 3 + 4 = 40"""
    written = " + ".join(" × ".join(map(str, addend.factors)) for addend in addends)
    sum_ = Text(written.replace("+ -", "- "))
    if total is not None:
        sum_.append(" = " if written else "").append(str(total), BOLD)
    return sum_


def itemised(scene: Scene, addends: Sequence[Addend]) -> Text:
    """What each part of a sum is."""
    return join(" + ", (scene.say(addend.label, "muted") for addend in addends))


def worked(scene: Scene, addends: Sequence[Addend], total: int | None) -> Text:
    """12 × 3 (card) + 4 (Red's ships) = 40"""
    terms = (
        formula([addend], None) + scene.inked(f" ({scene.words.text(addend.label)})", "muted")
        for addend in addends
    )
    return join(" + ", terms) + ("" if total is None else Text.assemble(" = ", (str(total), BOLD)))


def cards_in_brief(scene: Scene, cards: Iterable[CardView]) -> Text:
    counted = Counter(CardView(card.face, card.back) for card in cards)
    return join(
        ", ",
        (short_name(scene, card) + (f"×{n}" if n > 1 else "") for card, n in counted.items()),
    )


def pile(scene: Scene, held: PileView) -> Text:
    named = "pile" in scene.catalog[held.source].messages
    name = scene.say(Message(f"{held.source}.pile")) if named else scene.card(held.source)
    return Text.assemble(name, ": ", cards_in_brief(scene, held.cards) or "0")


def power_name(scene: Scene, power: PowerView) -> Text:
    if power.alien is None:
        return scene.text("hidden-alien", "muted")
    if power.zapped or not power.working:
        return scene.inked(f"✗{scene.words.card(power.alien)}", "muted")
    name = scene.words.card(power.alien)
    return Text(f"({name})" if power.hidden else name)


def aliens_of(scene: Scene, player: PlayerView) -> Text:
    return join("+", (power_name(scene, power) for power in player.powers))


def _in_front(scene: Scene, player: PlayerView) -> list[CardView]:
    """During setup these are only the flares that stand for the aliens on offer."""
    return [] if scene.view.phase is Phase.SETUP else player.front


def badges(scene: Scene, player: PlayerView) -> Text:
    """What a player holds besides a hand, in a few cells. `holdings` says it in words."""
    signs = [f"◆{power.tokens}" for power in player.powers if power.tokens is not None]
    signs += [f"■{len(power.pile.cards)}" for power in player.powers if power.pile]
    signs += [f"□{card.ships or ''}" for card in _in_front(scene, player)]
    if rewards := sum(card.back == "reward" for card in player.hand):
        signs.append(f"★{rewards}")
    if any(mark.seat == player.seat for mark in scene.view.marks):
        signs.append("!")
    return scene.inked("".join(signs), "other")


def holdings(scene: Scene, player: PlayerView) -> Iterator[Text]:
    for power in player.powers:
        if power.tokens is not None:
            yield scene.text("tokens", n=power.tokens)
        if power.pile:
            yield pile(scene, power.pile)
    for card in _in_front(scene, player):
        name = scene.card(card.face) if card.face else scene.text("face-down", "muted")
        if card.face and not card.face_up:
            name = Text.assemble("(", name, ")")
        tech = scene.catalog[card.face] if card.face and card.back == "tech" else None
        needed = f"/{tech.value}" if tech and not card.face_up else ""
        yield name + (f" ▲{card.ships}{needed}" if card.ships or needed else "")
    shown = [card for card in player.hand if card.face]
    if shown and player.seat != scene.view.seat and scene.frame.mine:
        yield scene.text("known") + cards_in_brief(scene, shown)
    yield from (scene.say(mark.label) for mark in scene.view.marks if mark.seat == player.seat)


def presence(scene: Scene, seat: Seat) -> Text:
    status = scene.frame.seats[seat]
    if status.lent or status.away:
        return scene.text("lent" if status.lent else "away", "warning")
    return scene.text("you", "accent") if scene.frame.mine == [seat] else Text()


def ending(scene: Scene) -> Text:
    view, mine = scene.view, scene.frame.mine
    won = len(mine) == 1 and mine[0] in (view.winners or ())
    cheer = scene.text("you-win", "good") if won else Text()
    return join(" ", [cheer, scene.say(view.ending) if view.ending else Text()])


def describe(scene: Scene, spot: Spot) -> list[Text]:
    """Paragraphs about what is under the cursor, the weightiest first."""
    match spot:
        case Spot("hand" | "card", str(card)):
            return [about_card(scene, card)]
        case Spot("seat", int(seat)):
            return _about_player(scene, scene.view.players[seat])
        case Spot("place", str(place)):
            return [about_place(scene, place)]
        case Spot("side", side) if scene.view.encounter:
            return _about_side(scene, scene.view.encounter.side(SIDES[side != OFFENSE]))
    return []


def subjects(scene: Scene, spot: Spot) -> list[str]:
    """The entries that explain what is under the cursor."""
    view = scene.view
    found: list[str | None] = []
    match spot:
        case Spot("hand" | "card", str(card)):
            found = [card]
        case Spot("seat", int(seat)):
            player = view.players[seat]
            found = [power.alien for power in player.powers]
            found += [card.face for card in player.front]
            found += [card.face for p in player.powers if p.pile for card in p.pile.cards]
            found += [mark.source for mark in view.marks if mark.seat == seat]
        case Spot("place", str(place)) if planet := scene.planets.get(place):
            found = [place, *(held.source for held in planet.piles)]
            found += [mark.source for mark in view.marks if mark.planet == place]
            found += [ship.source for ship in view.named_ships if ship.place == place]
            found += [power.alien for power in view.players[planet.system].powers]
        case Spot("place", place):
            found = [str(place)]
        case Spot("side", side) if view.encounter:
            party = view.encounter.side(SIDES[side != OFFENSE])
            found = [played.card.face for played in party.cards]
            found += [power.alien for seat in party.ships for power in view.players[seat].powers]
    return [card for card in dict.fromkeys(found) if card and card in scene.catalog]


def in_game(scene: Scene) -> frozenset[str]:
    """The entries that this reader knows to be in the game."""
    view = scene.view
    known = {card for player in view.players for card in subjects(scene, Spot("seat", player.seat))}
    known |= {card.face for player in view.players for card in player.hand if card.face}
    known |= {card for deck in view.decks.values() for card in deck.discards}
    return frozenset({*known, *view.hazards, *view.settings.variants})


def timing(scene: Scene, alien: str | None) -> list[Text]:
    """Who may use a power, and whether they must."""
    power = scene.catalog[alien].power if alien else None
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
        return Text.assemble(
            name, DOT, styled(card.power.text[scene.language].replace("\n\n", " "))
        )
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
    bar = flare_half(scene, card) if card.kind == "flare" else card
    phase = Phase.RESOLUTION if scene.view.phase is Phase.WRAP_UP else scene.view.phase
    if bar and bar.phases and str(phase) not in bar.phases:
        phases = [scene.words(f"term.{name}") for name in bar.phases]
        return scene.text("grey-phase", "warning", phases=phases)
    if bar and bar.role and not _has_role(scene, bar.role):
        return scene.text("grey-role", "warning", role=f"reference.role-{bar.role}")
    return scene.text("grey-moment", "warning")


def _has_role(scene: Scene, role: str) -> bool:
    encounter, seat = scene.view.encounter, scene.view.seat
    if role == "any-player" or encounter is None:
        return True
    mine = set()
    for side in SIDES:
        if encounter.side(side).leader == seat:
            mine |= {side, "main-player"}
        elif seat in encounter.side(side).ships:
            mine |= {"ally", "offensive-ally"} if side == OFFENSE else {"ally"}
    return bool(mine & set(role.removeprefix("not-").split("-or-"))) != role.startswith("not-")


def about_place(scene: Scene, place: Place) -> Text:
    name = scene.say(message("screen.place", at=place))
    planet = scene.planets.get(place)
    if planet is None:
        return name
    ships = [scene.text("ships-of", who=seat, n=n) for seat, n in enumerate(planet.ships) if n]
    return join(
        DOT,
        [
            name,
            join(", ", ships) or scene.text("no-ships", "muted"),
            *(pile(scene, held) for held in planet.piles),
            *(scene.say(mark.label) for mark in scene.view.marks if mark.planet == place),
            *(scene.card(ship.source) for ship in scene.view.named_ships if ship.place == place),
        ],
    )


def _about_player(scene: Scene, player: PlayerView) -> list[Text]:
    standing = scene.text(
        "standing",
        score=player.score,
        goal=scene.view.goal,
        home=player.home_colonies,
        cards=len(player.hand),
    )
    who = join(" ", [scene.who(player.seat), presence(scene, player.seat)])
    lines = [
        join(DOT, [who, aliens_of(scene, player), standing]),
        join(DOT, holdings(scene, player)),
    ]
    for power in player.powers:
        parts = [power_name(scene, power), Text(scene.summary(power.alien) if power.alien else "")]
        if power.zapped or not power.working:
            parts.append(scene.text("zapped" if power.zapped else "power-lost", "warning"))
        lines.append(join(DOT, parts))
    return [line for line in lines if line]


def _about_side(scene: Scene, side: SideView) -> list[Text]:
    ships = join(", ", (scene.text("ships-of", who=s, n=n) for s, n in side.ships.items()))
    return [line for line in (ships, worked(scene, side.addends, side.total)) if line]
