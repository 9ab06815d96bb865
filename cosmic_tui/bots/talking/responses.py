"""A bot's yes or no to a proposal. A reason that it gives is the one that decided."""

from cosmic_tui.bots.model.lineup import present_lineup, would_win
from cosmic_tui.bots.talking.mind import Mind
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, Phase, Seat
from cosmic_tui.talk.remarks import Remark

YES = ""
SURE = 22  # its best attack and its lead in ships, from which it expects to win the fight
SURE_ENOUGH = 12  # likewise, where the fight is for the game and a deal would share it
TRUSTY = 0.6  # trust that it wants before it lays a negotiate on a player's word
STANDING_ASIDE = 0.5  # the most appeal that it gives up for the asking
COURTESY = 0.1  # likewise, for a guest whom it does not need, where it can work that out
MOST_GUESTS = 2  # to an attack, for it to add one who asks


def respond(mind: Mind, proposal: Remark) -> Remark:
    why = objection(mind, proposal)
    return proposal.no(why) if why else proposal.yes()


def objection(mind: Mind, proposal: Remark) -> str:
    asker, hosts = proposal.by, mind.meeting.hosts
    if proposal.act == "stop-leader" and proposal.about is not None:
        return _to_shunning(mind, asker, proposal.about)
    match proposal.act:
        case "share" if mind.seat not in hosts:
            return to_joining(mind, asker)
        case _ if not mind.believes(asker):
            return "trust"
        case "invite-me":
            return _to_inviting(mind, asker)
        case "invite-next":
            return _to_inviting_later(mind, asker)
        case "join-me" | "favour":
            return to_joining(mind, asker)
        case "stay-out":
            return _to_staying_out(mind, asker)
        case "share" if asker not in hosts:
            return YES if asker in wanted_guests(mind) else _no_room(mind)
    return to_negotiating(mind, asker)


def to_joining(mind: Mind, host: Seat) -> str:
    side, opponent = mind.meeting.side_of(host), mind.meeting.opponent(host)
    if mind.would_lose_game(side):
        return "game"
    if mind.has_denounced(host):
        return "leader"
    for promise in mind.ledger.owed(mind.seat, "join", "stay-out", "shun"):
        if promise.about == host if promise.deed == "shun" else promise.to == opponent:
            return "promised"
    appeal = mind.appeal(host)
    if appeal <= 0:
        return why_stay_out(mind, host)
    if opponent is None:
        return YES
    open_to_it = opponent not in mind.meeting.invited or mind.meeting.invites(opponent, mind.seat)
    return "elsewhere" if open_to_it and mind.appeal(opponent) > appeal else YES


def why_stay_out(mind: Mind, host: Seat) -> str:
    board, side = mind.board, mind.meeting.side_of(host)
    if mind.would_lose_game(side):
        return "game"
    if mind.has_denounced(host):
        return "leader"
    if mind.keenness(host) > 0:
        # The board alone would have brought it in.
        if mind.memory.regard(host) < 0 and mind.sway(host) < 0:
            return "spite" if mind.believes(host) else "trust"
        return "leader" if host in board.leaders() else "odds"
    if not board.spare_ships(mind.seat):
        return "ships"
    if side == OFFENSE and host in board.leaders():
        return "leader"
    lead = present_lineup(board).lead()
    return "odds" if (lead if side == OFFENSE else -lead) < -2 else "gain"


def _to_inviting(mind: Mind, guest: Seat) -> str:
    board, side = mind.board, mind.meeting.side_of(mind.seat)
    if mind.resents(guest):
        return "spite"
    wanted = wanted_guests(mind)
    if guest in wanted:
        return YES
    if mind.would_crown(guest, side):
        return "game"
    if side == DEFENSE or mind.is_ahead(guest):
        return "leader" if mind.is_ahead(guest) or guest in board.leaders() else _no_room(mind)
    if board.craves_losses() or board.needs(mind.seat) <= 1:
        return _no_room(mind)
    coming = {*wanted, *(each.to for each in mind.ledger.owed(mind.seat, "invite"))}
    warmth = mind.memory.regard(guest) + 0.15 * mind.player.temperament.warmth
    if mind.player.weighs_words and mind.gain(Remark(guest, "invite-me", mind.seat)) < -COURTESY:
        return _no_room(mind)
    return YES if len(coming) < MOST_GUESTS + (warmth > 0.2) and warmth > -0.2 else _no_room(mind)


def _no_room(mind: Mind) -> str:
    company = wanted_guests(mind) or mind.ledger.owed(mind.seat, "invite", "invite-next")
    return "enough" if company else "alone"


def wanted_guests(mind: Mind) -> list[Seat]:
    among = [seat for seat in mind.board.seats if seat not in mind.meeting.hosts]
    return mind.player.welcome(mind.sight, mind.meeting.side_of(mind.seat), among)


def _to_inviting_later(mind: Mind, guest: Seat) -> str:
    """It is a reward for help that was given."""
    if mind.resents(guest):
        return "spite"
    if mind.is_ahead(guest):
        return "leader"
    free = not mind.ledger.owed(mind.seat, "invite-next")
    earned = mind.memory.regard(guest) + 0.1 * mind.player.temperament.warmth > 0.05
    return YES if free and earned else "early"


def _to_staying_out(mind: Mind, asker: Seat) -> str:
    opponent = mind.meeting.opponent(asker)
    if opponent is None:
        return YES
    if any(each.to == opponent for each in mind.ledger.owed(mind.seat, "join")):
        return "promised"
    if asker == mind.meeting.offense and mind.must_defend():
        return "game"
    if mind.resents(asker):
        return "spite"
    if mind.game_at_stake():
        return YES if mind.would_lose_game(mind.meeting.side_of(opponent)) else "elsewhere"
    if mind.appeal(opponent) < STANDING_ASIDE * mind.memory.trust(asker):
        return YES
    if mind.would_lie("stay-out", asker):
        return YES
    return "leader" if asker in mind.board.leaders() else "elsewhere"


def _to_shunning(mind: Mind, asker: Seat, leader: Seat) -> str:
    if mind.seat in mind.meeting.hosts and leader in mind.meeting.hosts:
        return YES
    if mind.board.needs(mind.seat) <= mind.board.needs(leader):
        return "gain"
    if any(each.to == leader for each in mind.ledger.owed(mind.seat, "join")):
        return "promised"
    if leader in mind.meeting.hosts and mind.seat not in mind.meeting.hosts:
        return YES if mind.appeal(leader) < STANDING_ASIDE else "elsewhere"
    return YES


def to_negotiating(mind: Mind, opponent: Seat) -> str:
    """Whether it has no negotiate or wants none, it says only that it will fight."""
    board = mind.board
    last = board.needs(mind.seat) <= 1, board.needs(opponent) <= 1
    if mind.memory.trust(opponent) < TRUSTY:
        return "trust"
    if mind.resents(opponent):
        return "spite"
    if board.crowned_by("deal") or last == (False, True):
        return "game"
    if board.needs(opponent) < board.needs(mind.seat) and mind.is_ahead(opponent):
        return "leader"
    if means_to_cheat(mind, opponent):
        return YES
    if last == (True, False) or board.craves_losses():
        return "fight"
    if not any(card.kind == "negotiate" for card in mind.hand):
        return "fight"
    attacking = mind.seat == mind.meeting.offense
    allies = sum(side == OFFENSE for side in mind.meeting.answered.values())
    at_the_cards = board.view.phase is Phase.PLANNING and not (attacking and allies)
    if at_the_cards and mind.player.weighs_words:
        return YES if mind.gain(Remark(mind.seat, "negotiate", opponent)) > 0 else "fight"
    if all(last):
        # A win that it may have alone is not shared, and one that it may lose is.
        threatened = not attacking and would_win(board, present_lineup(board))
        return YES if _strength(mind) < (SURE if threatened else SURE_ENOUGH) else "fight"
    if attacking and allies:
        return "allies"
    return YES if _strength(mind) < SURE + 3 * mind.player.temperament.warmth else "fight"


def means_to_cheat(mind: Mind, opponent: Seat) -> bool:
    """Any attack beats a negotiate. That pays the offense, and a defense that saves the game."""
    if not any(card.kind == "attack" for card in mind.hand):
        return False
    board = mind.board
    pays = mind.seat == mind.meeting.offense or board.needs(opponent) < board.needs(mind.seat)
    return pays and mind.would_lie("negotiate", opponent)


def _strength(mind: Mind) -> int:
    lead = present_lineup(mind.board).lead()
    best = max((card.value for card in mind.hand if card.kind == "attack"), default=0)
    return best + (lead if mind.seat == mind.meeting.offense else -lead)
