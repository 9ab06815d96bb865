"""Rules of thumb for whom to invite and which side to join."""

from collections.abc import Sequence
from math import ceil

from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.lineup import Lineup, would_win
from cosmic_tui.bots.temperament import Temperament
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, Seat, Side

GAME_AT_STAKE = 4.0
USUAL_SHIPS: dict[Side, int] = {OFFENSE: 3, DEFENSE: 3}
# With its best attack and its lead in ships adding up to this, a side expects to win unaided.
ENOUGH_ALONE = 25
SHARES_BELOW = 13  # likewise, below this it would rather share the win than try for it alone
ALLY_WORTH = 6  # its ships, which might otherwise have gone to the other side


def needs_one_colony(board: Board, seat: Seat) -> bool:
    return seat in board.ambitions and board.ambitions[seat].by_a_colony


def sides_to_stop(board: Board, lineup: Lineup, seat: Seat) -> list[Side]:
    """Those on which a rival would gain, or keep, the one colony that they need."""
    partner = board.view.players[seat].partner
    posted: list[tuple[Seat, Side]] = [(each, OFFENSE) for each, _ in lineup.offense]
    posted.append((lineup.leader(DEFENSE), DEFENSE))
    planet = board.planets.get(lineup.planet)
    return [
        side
        for each, side in posted
        if needs_one_colony(board, each)
        and each not in (seat, partner)
        and planet is not None
        and planet.scores_for(board.view.players[each])
    ]


def appeal(board: Board, lineup: Lineup, seat: Seat, side: Side) -> float:
    """Of joining that side, against 0 for staying out. It rests on public facts alone."""
    if board.lands(side) and board.wins_at(seat, lineup.planet):
        return 2 * GAME_AT_STAKE
    if own_side := board.partners_side(seat):
        return GAME_AT_STAKE if side == own_side else -GAME_AT_STAKE
    if would_win(board, lineup):
        return GAME_AT_STAKE if side == DEFENSE else -GAME_AT_STAKE
    if crowned := board.crowned_by(DEFENSE):
        return GAME_AT_STAKE if (side == DEFENSE) == (seat in crowned) else -GAME_AT_STAKE
    if dreaded := sides_to_stop(board, lineup, seat):
        return GAME_AT_STAKE / 2 * (-1 if side in dreaded else 1)
    ahead = board.needs(seat) - min(board.needs(each) for each, _ in lineup.offense)
    lead = max(-8, min(8, lineup.lead() if side == OFFENSE else -lineup.lead()))
    value = 0.05 * (lead + USUAL_SHIPS[side]) - (0.0 if board.spare_ships(seat) else 1.5)
    if ambition := board.ambitions.get(seat):
        value += 5 * ambition.per_outcome.get(side, 0.0)
    if not board.lands(side):
        return value + 0.1 + 0.2 * max(0, ahead) * (side == DEFENSE)
    planet = board.planets.get(lineup.planet)
    gain = (
        1.0
        if board.scores_at(seat, lineup.planet)
        else 0.5 * bool(planet and not planet.ships[seat])
    )
    return value + 1.3 * gain - 0.5 - 0.3 * max(0, ahead - 1)


def why_join(board: Board, lineup: Lineup, side: Side | None) -> Message:
    winners = would_win(board, lineup)
    if side and side == board.partners_side(board.seat):
        return Message("bots.join-partner")
    if side and board.lands(side):
        if board.wins_at(board.seat, lineup.planet):
            return Message("bots.join-to-win")
        return Message("bots.join-for-colony")
    if winners and side != OFFENSE:
        return message("bots.block" if side else "bots.not-helping", who=winners)
    if side is None:
        return Message("bots.stay-out")
    if side == DEFENSE and (
        leaders := [seat for seat, _ in lineup.offense if seat in board.leaders()]
    ):
        return message("bots.gang-up", who=leaders)
    return Message("bots.join-for-rewards")


def feeds(board: Board, guest: Seat) -> bool:
    """A colony would keep that player in the lead, or bring them to the brink of winning."""
    is_close = board.needs(guest) <= 2 or needs_one_colony(board, guest)
    return guest != board.partner and (guest in board.leaders() or is_close)


def defenders(board: Board, lineup: Lineup, among: Sequence[Seat]) -> list[Seat]:
    """Whom the defense invites. It rests on public facts alone."""
    host = lineup.leader(DEFENSE)
    at_stake = would_win(board, lineup) or board.standings[host].spare_homes == 0
    safe = [
        each for each in among if not (board.lands(DEFENSE) and board.wins_at(each, lineup.planet))
    ]
    return [each for each in safe if at_stake or each not in board.leaders(host)]


def attackers(board: Board, lineup: Lineup, among: Sequence[Seat]) -> list[Seat]:
    """Whom an offense is likely to invite, where its hand is not known."""
    if board.wins_at(lineup.leader(OFFENSE), lineup.planet):
        return []
    safe = [each for each in among if board.needs(each) > 2]
    return sorted(safe, key=board.needs, reverse=True)[:1]


def guests(
    board: Board, lineup: Lineup, side: Side, among: Sequence[Seat], temperament: Temperament
) -> list[Seat]:
    seat, planet = board.seat, lineup.planet
    if side == DEFENSE:
        return defenders(board, lineup, among)
    attacks = [card.value for card in board.known(seat) if card.kind == "attack"]
    strength = max(attacks, default=0) + lineup.lead() - 3 * temperament.warmth
    wanted = max(0, ceil((ENOUGH_ALONE - strength) / ALLY_WORTH))
    rivals = board.winners_at(among, planet) if board.lands(OFFENSE) else []
    if board.wins_at(seat, planet):
        # Whoever would not win too will defend, so a shared win may be the only one to be had.
        partners = sorted(rivals, key=board.spare_ships, reverse=True)
        return partners[:1] if strength < SHARES_BELOW else []
    safe = [each for each in among if each not in rivals and not feeds(board, each)]
    safe.sort(key=lambda each: (board.needs(each), board.spare_ships(each)), reverse=True)
    return [each for each in safe if board.scores_at(each, planet)][:wanted]


def why_invite(board: Board, side: Side, among: Sequence[Seat], invited: Sequence[Seat]) -> Message:
    planet = board.encounter.planet
    if side == OFFENSE and board.lands(side) and (sharing := board.winners_at(invited, planet)):
        return message("bots.share-win", who=sharing)
    left_out = [seat for seat in among if seat not in invited]
    if feared := [seat for seat in left_out if board.needs(seat) <= 1]:
        return message("bots.shun", who=feared)
    leaders = board.leaders(board.seat) if side == DEFENSE else board.leaders()
    attacks = side == OFFENSE
    if ahead := [seat for seat in left_out if seat in leaders or (attacks and feeds(board, seat))]:
        return message("bots.ahead", who=ahead, n=min(board.view.players[s].score for s in ahead))
    if not invited:
        return Message("bots.alone")
    if attacks and (idle := [seat for seat in left_out if not board.scores_at(seat, planet)]):
        return message("bots.no-gain", who=idle)
    if left_out:
        return message("bots.enough" if attacks else "bots.no-rewards", who=left_out)
    return Message("bots.invite-attackers" if side == OFFENSE else "bots.invite-defenders")
