"""What is under the cursor: in words, and as entries of the reference."""

from rich.text import Text

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.terms import OFFENSE, SIDES, Place
from cosmic_tui.engine.public.views import PlayerView, SideView
from cosmic_tui.ui.canvas import DOT, Spot, join
from cosmic_tui.ui.game import card_text, speech, stations, sums, telling
from cosmic_tui.ui.game.scene import Scene


def describe(scene: Scene, spot: Spot) -> list[Text]:
    """Paragraphs about what is under the cursor, the weightiest first."""
    match spot:
        case Spot("hand" | "card", str(card)):
            return [card_text.about_card(scene, card)]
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
            found += [card.face for p in player.powers for held in p.piles for card in held.cards]
            found += [mark.source for mark in view.marks if mark.seat == seat]
            found += [mark.source for _, mark in stations.of(scene, seat)]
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


def all_holdings(scene: Scene) -> list[Text]:
    """In full, what the board may have room only to begin. The reader's own come first."""
    view = scene.view
    lines = []
    for seat in sorted(view.order, key=lambda seat: seat != view.seat):
        player = view.players[seat]
        lines.append(join(DOT, [scene.who(seat), telling.aliens_of(scene, player)]))
        lines += [Text("  ") + held for held in telling.holdings_in_full(scene, player)]
    beside = [about_place(scene, planet.id) for planet in view.planets if planet.piles]
    rest = [*beside, *telling.lasting(scene)]
    return [*lines, Text(), *rest] if rest else lines


def about_place(scene: Scene, place: Place) -> Text:
    name = scene.say(message("screen.place", at=place))
    planet = scene.planets.get(place)
    if planet is None:
        return name
    fixed = stations.at(scene, planet)
    ships = [scene.text("ships-of", who=seat, n=n) for seat, n in enumerate(planet.ships) if n]
    return join(
        DOT,
        [
            name,
            join(scene.comma, ships) or scene.text("no-ships", "muted"),
            *(telling.pile(scene, held) for held in planet.piles),
            *(scene.say(m.label) for m in scene.view.marks if m.planet == place and m not in fixed),
            *telling.special_ships(scene, place),
            *(stations.explained(scene, planet, mark) for mark in fixed),
        ],
    )


def _about_player(scene: Scene, player: PlayerView) -> list[Text]:
    standing = scene.text(
        "standing",
        score=player.score,
        goal=player.goal,
        home=player.home_colonies,
        cards=len(player.hand),
    )
    who = join(" ", [scene.who(player.seat), telling.presence(scene, player.seat)])
    partner = Text() if player.partner is None else scene.text("partner", who=player.partner)
    lines = [
        join(DOT, [who, telling.aliens_of(scene, player), standing, partner]),
        join(DOT, telling.holdings_in_full(scene, player)),
    ]
    for power in player.powers:
        parts = [
            telling.power_name(scene, power),
            Text(scene.summary(power.alien) if power.alien else ""),
        ]
        if power.zapped or not power.working:
            parts.append(scene.text("zapped" if power.zapped else "power-lost", "warning"))
        lines.append(join(DOT, parts))
    record, manner = speech.reputation(scene, player.seat)
    return [line for line in (lines[0], record, *lines[1:], manner) if line]


def _about_side(scene: Scene, side: SideView) -> list[Text]:
    ships = join(scene.comma, (scene.text("ships-of", who=s, n=n) for s, n in side.ships.items()))
    return [line for line in (ships, sums.worked(scene, side.addends, side.total)) if line]
