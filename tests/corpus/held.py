"""What each save held as release 1.0.0 saw it, and how today's data is compared with that."""

import gzip
import json

import msgspec

from tests.corpus.transcripts import CORPUS

VERSION_1 = CORPUS / "version-1"
SAVES = sorted([*VERSION_1.glob("*/*.json"), *VERSION_1.glob("server/tables/*/games/*.json")])


def held_by(save):
    return json.loads(gzip.decompress((VERSION_1 / "held" / f"{save.stem}.json.gz").read_bytes()))


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def view_as_then(view):
    """Where a field has been renamed or reshaped since, this gives it its old form again."""
    then = as_json(view)
    for player in then["players"]:
        for power in player["powers"]:
            power["tokens"] = power["counters"].get("tokens")
            power["pile"] = next(iter(power["piles"]), None)
    return then


def question_as_then(question):
    """What it asks and what it allows. Its number, hints and words may change."""
    options = sorted((option["id"], option.get("limit", 1)) for option in question["options"])
    bounds = question.get("least", 1), question.get("most", 1)
    return question["seat"], question["kind"], question["prompt"]["key"], options, bounds


def losses(then, now, at=""):
    """Whatever was there then and is not the same now. A field added since is no loss."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            yield from losses(value, now.get(name, "(gone)"), f"{at}.{name}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for place, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{at}[{place}]")
    elif then != now:
        yield f"{at}: {then!r} is now {now!r}"
