"""What a bot says at what has just happened. It rests on public facts, and tells of no hand."""

from collections.abc import Collection, Sequence

from cosmic_tui.bots.talking.mind import Mind
from cosmic_tui.bots.talking.responses import why_stay_out
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.talk.ledger import News
from cosmic_tui.talk.promises import Verdict
from cosmic_tui.talk.remarks import Remark

HUGE_ATTACK = 23
HEAVY_LOSS = 3  # ships
ENDINGS = ("log.won-by-colonies", "log.won-by-card", "log.won-together")
LAST_WORDS = ("won", "shared", "lost")
STIRRING = frozenset(
    [
        *("log.first-player", "log.declines", "log.commit", "log.reveals", "log.zapped"),
        *("log.cancelled", "log.outcome-offense", "log.outcome-defense", "log.ships-lost"),
        *ENDINGS,
    ]
)


def react(mind: Mind, news: News, people: Collection[Seat]) -> Remark | None:
    for verdict in news.verdicts:
        if remark := _to_verdict(mind, verdict):
            return remark
    seat, meeting, who = mind.seat, mind.meeting, news.values.get("who", -1)
    match news.key:
        case "log.first-player":
            return _exclaim(mind, "hello", 0.6)
        case "log.declines" | "log.commit" if who == seat:
            return _refusal(mind, people, news.verdicts)
        case "log.reveals" if who == meeting.opponent(seat) and seat in meeting.hosts:
            card = meeting.revealed.get(who)
            if card and card.kind == "attack" and card.value >= HUGE_ATTACK:
                return _exclaim(mind, "wow", 0.6)
        case "log.zapped" | "log.cancelled" if who == seat:
            return _exclaim(mind, "zapped", 0.5)
        case "log.outcome-offense" | "log.outcome-defense" if seat in meeting.hosts:
            if news.key.endswith(meeting.side_of(seat)):
                return _triumph(mind, people)
        case "log.ships-lost" if who == seat and news.values["n"] >= HEAVY_LOSS:
            return _exclaim(mind, "groan", 0.15) if seat in meeting.hosts else None
        case key if key in ENDINGS:
            winners = news.values["who"]
            if seat not in winners:
                return _exclaim(mind, "lost", 0.5)
            return _exclaim(mind, "won" if len(winners) == 1 else "shared", 2.0)
    return None


def retort(mind: Mind, remark: Remark) -> Remark | None:
    """To a threat or to thanks."""
    if remark.act == "threat":
        return Remark(mind.seat, "exclaim", remark.by, why="retort")
    helped = mind.ledger.helped[mind.seat, remark.by]
    return Remark(mind.seat, "exclaim", remark.by, why="welcome" if helped else "puzzled")


def _exclaim(mind: Mind, why: str, often: float) -> Remark | None:
    if mind.ledger.has_said(mind.seat, "exclaim", "threat") and why not in LAST_WORDS:
        return None
    return Remark(mind.seat, "exclaim", why=why) if mind.feels_like(why, often) else None


def _to_verdict(mind: Mind, verdict: Verdict) -> Remark | None:
    promise, seat = verdict.promise, mind.seat
    if promise.to == seat and not verdict.kept:
        return Remark(seat, "threat", promise.by)
    if promise.by == seat and not verdict.kept and mind.feels_like("sorry", 0.6):
        why = "bluff" if promise.deed == "strong" else "sorry"
        return Remark(seat, "exclaim", promise.to, why=why)
    if promise.to == seat and promise.deed == "invite-next" and mind.feels_like("thanks", 0.7):
        return Remark(seat, "thanks", promise.by)
    return None


def _triumph(mind: Mind, people: Collection[Seat]) -> Remark | None:
    side = mind.meeting.side_of(mind.seat)
    allies = [seat for seat, joined in mind.meeting.answered.items() if joined == side]
    friend = next((seat for seat in allies if seat in people), None)
    if friend is not None and mind.feels_like("thanks", 0.4):
        return Remark(mind.seat, "thanks", friend)
    return _exclaim(mind, "cheer", 0.15)


def _refusal(mind: Mind, people: Collection[Seat], verdicts: Sequence[Verdict]) -> Remark | None:
    """Why it turned an invitation down. A person is told, unless another has given that reason."""
    meeting, seat = mind.meeting, mind.seat
    joined = meeting.answered.get(seat)
    spurned = [
        h for h in meeting.hosts if meeting.invites(h, seat) and meeting.side_of(h) != joined
    ]
    host = next((each for each in spurned if each in people), None)
    if host is None and joined is None and spurned and mind.feels_like("refusal", 0.15):
        host = spurned[0]
    if host is None or any((each.by, each.to) == (seat, host) for each in mind.ledger.lately):
        return None
    encounter = mind.sight.view.encounter
    if encounter is None or encounter.number != meeting.number or encounter.outcome:
        return None
    if mind.would_lose_game(meeting.side_of(host)):
        why = "game"
    elif any(verdict.kept for verdict in verdicts):
        why = "promised"
    elif joined and not mind.resents(host):
        why = "elsewhere"
    else:
        why = why_stay_out(mind, host)
    if any((each.to, each.why) == (host, why) for each in mind.ledger.lately):
        return None
    return Remark(seat, "no", host, why=why)
