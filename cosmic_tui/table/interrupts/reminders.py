"""Tells a player in private of cards whose moment has no beat: once ahead, and once if missed."""

from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.views import PlayerView
from cosmic_tui.table.interrupts.beats import has_beat
from cosmic_tui.table.interrupts.stops import Stops
from cosmic_tui.table.match import Match
from cosmic_tui.table.seating import Connection, Seating


def forewarn(connection: Connection, seating: Seating, match: Match, stops: Stops) -> None:
    """Only while the hand is on its screen, which clears the notice as the hand is put away."""
    seat = connection.viewer
    if seat is None or match.game.over:
        return
    cards = [
        card
        for card in _without_a_beat(match.rules, match.view(seat).players[seat])
        if card not in stops.rules.get(seat, {}) and (seat, card) not in seating.forewarned
    ]
    if cards:
        seating.forewarned.update((seat, card) for card in cards)
        connection.tell("table.no-beat", "info", cards=cards)


def mention_missed(holder: Connection, window: Decision, stops: Stops) -> None:
    if holder.shared:
        return
    for option in stops.askable(window):
        if option.card and option.worth > 0 and option.card not in holder.mentioned:
            holder.mentioned.add(option.card)
            holder.tell("table.passed-over", "info", card=option.card)


def _without_a_beat(rules: Rulebook, player: PlayerView) -> list[str]:
    working = {power.alien for power in player.powers if power.working}
    sheets = [
        p
        for power in player.powers
        if power.alien in rules.playable_sheets.values()
        for p in power.piles
    ]
    held = player.hand + [card for sheet in sheets if sheet for card in sheet.cards]
    faces = {card.face for card in held}
    cards = (
        ability.card
        for ability in rules.abilities
        if ability.card in faces
        and ability.origin in ("hand", "super" if ability.owner in working else "wild")
        and not has_beat(ability.event.__name__)
    )
    return list(dict.fromkeys(cards))
