"""The words for a remark: a character's own, or plain ones for a person."""

from functools import cache

from cosmic_tui.catalog.text.wording import Message, Value, messages_in
from cosmic_tui.talk.promises import Promise, Verdict
from cosmic_tui.talk.remarks import STRONG_ATTACK, Remark

_AGREEING = {
    "invite-me": "yes-invite",
    "invite-next": "yes-later",
    "join-me": "yes-join",
    "favour": "yes-join",
    "negotiate": "yes-negotiate",
    "stay-out": "yes-stay-out",
    "stop-leader": "yes-stop",
    "share": "yes-share",
}


def topic(remark: Remark) -> str:
    match remark.act:
        case "yes":
            return _AGREEING.get(remark.answers or "", "yes")
        case "no" if remark.why:
            return f"no-{remark.why}"
        case "join-me" if remark.why == "defense":
            return "defend-me"
        case "exclaim":
            return remark.why
    return remark.act


def line(remark: Remark, character: str = "") -> Message:
    """What the speaker says, without their name."""
    lines = _lines(character).get(topic(remark)) if character else None
    if not lines:
        return plain_line(remark)
    return Message(lines[remark.take % len(lines)], _values(remark))


def plain_line(remark: Remark) -> Message:
    """What it means, whoever says it."""
    known = topic(remark) in messages_in("say")
    return Message(f"say.{topic(remark) if known else remark.act}", _values(remark))


def promise_line(promise: Promise) -> Message:
    """What is promised, as part of a sentence."""
    return Message(f"talk.to-{promise.deed}", _parties(promise))


def verdict_line(verdict: Verdict) -> Message:
    promise = verdict.promise
    return Message(f"talk.{'kept' if verdict.kept else 'broke'}-{promise.deed}", _parties(promise))


def _parties(promise: Promise) -> dict[str, Value]:
    values = {"who": promise.by, "target": promise.to, "leader": promise.about, "n": STRONG_ATTACK}
    return {name: value for name, value in values.items() if value is not None}


def _values(remark: Remark) -> dict[str, Value]:
    values: dict[str, Value] = {"n": STRONG_ATTACK}
    return values if remark.about is None else values | {"leader": remark.about}


@cache
def _lines(character: str) -> dict[str, list[str]]:
    """Keys by topic. A line's name is its topic and a number."""
    lines: dict[str, list[str]] = {}
    for name in messages_in(f"voice-{character}"):
        lines.setdefault(name.rpartition("-")[0], []).append(f"voice-{character}.{name}")
    return lines
