"""Words for the players: their aliens, what they hold and how they stand."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rich.text import Text

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.terms import Phase, Place, Seat
from cosmic_tui.engine.public.views import CardView, NamedShipView, PileView, PlayerView, PowerView
from cosmic_tui.ui.canvas import cut, join
from cosmic_tui.ui.game import stations
from cosmic_tui.ui.game.card_art import copies, short_name
from cosmic_tui.ui.game.scene import Scene

SHEETS_KEY = "e"
FEW = 3  # signs that are drawn one by one


def cards_in_brief(scene: Scene, cards: Iterable[CardView]) -> Text:
    counted = Counter(CardView(card.face, card.back) for card in cards)
    return join(
        scene.comma,
        (short_name(scene, card) + (copies(n) if n > 1 else "") for card, n in counted.items()),
    )


def pile(scene: Scene, held: PileView) -> Text:
    named = held.name in scene.catalog[held.source].messages
    name = scene.say(Message(f"{held.source}.{held.name}")) if named else scene.card(held.source)
    return Text.assemble(name, scene.colon, cards_in_brief(scene, held.cards) or "0")


def _counter(scene: Scene, power: PowerView, name: str, count: int) -> Text:
    if power.alien and f"count-{name}" in scene.catalog[power.alien].messages:
        return scene.say(Message(f"{power.alien}.count-{name}", {"n": count}))
    return scene.text("tokens", n=count)


def power_name(scene: Scene, power: PowerView) -> Text:
    if power.alien is None:
        return scene.text("hidden-alien", "muted")
    if power.zapped or not (power.working or power.hidden):
        return scene.inked(f"✗{scene.words.card(power.alien)}", "muted")
    name = scene.words.card(power.alien)
    return Text(f"({name})" if power.hidden else name)


def aliens_of(scene: Scene, player: PlayerView) -> Text:
    return join("+", (power_name(scene, power) for power in player.powers))


def _in_front(scene: Scene, player: PlayerView) -> list[CardView]:
    """During setup these are only the flares that stand for the aliens on offer."""
    return [] if scene.view.phase is Phase.SETUP else player.front


def _reward_cards(player: PlayerView) -> int:
    return sum(card.back == "reward" for card in player.hand)


def reward_backs(scene: Scene, player: PlayerView) -> Text:
    count = _reward_cards(player)
    return scene.inked(f"★{count}" if count else "", "other")


def badges(scene: Scene, player: PlayerView) -> Text:
    """What a player holds besides a hand, in a few cells. `holdings` says it in words."""
    signs = [f"◆{count}" for power in player.powers for count in power.counters.values()]
    signs += [f"■{len(held.cards)}" for power in player.powers for held in power.piles]
    signs += [f"▲{sum(power.ships.values())}" for power in player.powers if power.ships]
    front = _in_front(scene, player)
    bare = sum(not card.ships for card in front)
    signs += ["□" * bare if bare <= FEW else f"□{copies(bare)}"]
    signs += [f"□{card.ships}" for card in front if card.ships]
    if any(mark.seat == player.seat for mark in scene.view.marks):
        signs.append("!")
    return scene.inked("".join(signs), "other")


def _card_in_front(scene: Scene, card: CardView) -> Text:
    name = scene.card(card.face) if card.face else scene.text("face-down", "muted")
    if card.face and not card.face_up:
        name = Text.assemble("(", name, ")")
    tech = scene.catalog[card.face] if card.face and card.back == "tech" else None
    needed = f"/{tech.value}" if tech and not card.face_up else ""
    return name + (f" ▲{card.ships}{needed}" if card.ships or needed else "")


def _alike(texts: Iterable[Text]) -> list[tuple[Text, int]]:
    """Each wording once, with how often it came."""
    told = list(texts)
    counts = Counter(text.plain for text in told)
    return [(text, counts[words]) for words, text in {it.plain: it for it in told}.items()]


def holdings(scene: Scene, player: PlayerView) -> Iterator[Text]:
    for power in player.powers:
        yield from (_counter(scene, power, name, n) for name, n in power.counters.items())
        yield from (pile(scene, held) for held in power.piles)
        for seat, count in power.ships.items():
            words = "ships-in-reserve" if seat == player.seat else "ships-aboard"
            yield scene.text(words, who=seat, n=count)
    for name, count in _alike(_card_in_front(scene, card) for card in _in_front(scene, player)):
        yield name + (f" {copies(count)}" if count > 1 else "")
    yield from (stations.named(scene, *each) for each in stations.of(scene, player.seat))
    shown = [card for card in player.hand if card.face]
    if player.seat != scene.view.seat and scene.frame.mine and scene.view.winners is None:
        for words, cards in (("known", shown), ("perhaps", player.perhaps)):
            if cards:
                yield scene.text(words) + cards_in_brief(scene, cards)
    yield from (scene.say(mark.label) for mark in scene.view.marks if mark.seat == player.seat)


def holdings_in_full(scene: Scene, player: PlayerView) -> Iterator[Text]:
    """With the reward backs, for which the board has only a sign."""
    yield from holdings(scene, player)
    if rewards := _reward_cards(player):
        yield scene.text("reward-cards", n=rewards)


def attributed(scene: Scene, seat: Seat, text: Text) -> Text:
    """After its player's name, which must not run into another."""
    names = tuple(map(scene.words.player, scene.view.order))
    return join(scene.colon if text.plain.startswith(names) else " ", [scene.who(seat), text])


def cue(scene: Scene) -> Text:
    return scene.inked(f"[{SHEETS_KEY}]", "accent")


def abridged(scene: Scene, held: list[Text], rows: int, width: int) -> list[Text]:
    """As many lines as fit. Where some are cut, the last ends with the key that shows them all."""
    if rows <= 0 or (len(held) <= rows and all(it.cell_len <= width for it in held[rows - 1 :])):
        return held[: max(rows, 0)]
    key = cue(scene)
    return [*held[: rows - 1], cut(held[rows - 1] + "…", width - key.cell_len) + key]


def lasting(scene: Scene) -> Iterator[Text]:
    """The effects that are on no player and that the Hazard pane does not tell."""
    places: dict[str, tuple[Text, list[Place]]] = {}
    for mark in scene.view.marks:
        is_told = mark.source in scene.view.hazards or stations.is_station(scene, mark)
        if mark.seat is None and not is_told:
            label = scene.say(mark.label)
            places.setdefault(label.plain, (label, []))[1].extend(filter(None, [mark.planet]))
    for label, at in places.values():
        yield scene.text("lies-at", at=at) + label if at else label


def rules_bent(scene: Scene) -> Iterator[Text]:
    """The effects that bind the whole table, such as an upset."""
    for mark in scene.view.marks:
        if mark.seat is None and mark.planet is None and mark.source not in scene.view.hazards:
            yield scene.say(mark.label, "warning")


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


def special_ship(scene: Scene, ship: NamedShipView) -> Text:
    """What sets it apart: its card, what is stacked under it, or both."""
    cargo = [scene.text("ships-of", who=seat, n=n) for seat, n in ship.cargo.items()]
    stack = scene.text("stack", who=ship.seat) + join(scene.comma, cargo) if cargo else Text()
    return join(" ", [scene.card(ship.source) if ship.source else Text(), stack])


def special_ships(scene: Scene, place: Place) -> Iterator[Text]:
    """Those that are alike are told once, with their number."""
    told = [special_ship(scene, ship) for ship in scene.view.named_ships if ship.place == place]
    for text, count in _alike(told):
        yield text + (f" ×{count}" if count > 1 else "")
