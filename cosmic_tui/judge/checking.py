"""What a situation must keep to before it can be laid out."""

from collections import Counter

from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.public.terms import SIDES
from cosmic_tui.judge.format import Participant, Situation


def check_situation(rules: Rulebook, situation: Situation) -> None:
    players = situation.players
    roles = Counter(player.role for player in players.values())
    for role in SIDES:
        if roles[role] != 1:
            raise refusal("situation.main-player", role=role, n=roles[role])
    aliens = [player.alien for player in players.values() if player.alien]
    for alien in aliens:
        if aliens.count(alien) > 1:
            raise refusal("situation.alien-twice", alien=alien)
    for card in (*aliens, *situation.hazards):
        if card not in rules.implemented:
            raise refusal("situation.no-effects", card=card)
    for card in situation.destiny:
        if rules.cards[card].colour not in (None, *players):
            raise refusal("situation.destiny-colour", card=card)
    for colour, player in players.items():
        if strangers := player.aboard.keys() - players.keys():
            raise refusal("situation.aboard-colour", colour=colour, other=min(strangers))
        _check_part(colour, player)
        _check_sheet(rules, colour, player)


def _check_part(colour: str, player: Participant) -> None:
    if player.role not in (None, "defense") and not player.ships:
        raise refusal("situation.no-ships", colour=colour)
    if player.declines and player.role in SIDES:
        raise refusal("situation.main-player-declines", colour=colour)
    if any(player.role == f"{side}-ally" for side in player.declines):
        raise refusal("situation.joins-and-declines", colour=colour)


def _check_sheet(rules: Rulebook, colour: str, player: Participant) -> None:
    holds_cards = player.alien is not None and rules.sheet_piles[player.alien]
    if (player.sheet and not holds_cards) or (
        player.tokens and not (player.alien or player.station)
    ):
        raise refusal("situation.holds-no-cards", colour=colour)
    if player.aboard and player.alien not in rules.ship_holders:
        raise refusal("situation.holds-no-ships", colour=colour)
