"""Table talk in words: what was said, what awaits an answer, and who has kept their word."""

from collections.abc import Iterable, Sequence
from typing import cast

from rich.style import Style
from rich.text import Text

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import Ask, Frame
from cosmic_tui.talk.lines import plain_line, promise_line
from cosmic_tui.talk.promises import Promise
from cosmic_tui.talk.remarks import Remark
from cosmic_tui.talk.script import OFFER, is_proposal
from cosmic_tui.ui.canvas import BOLD, DOT, join, labelled
from cosmic_tui.ui.game.scene import Scene
from cosmic_tui.ui.game.terms import terms_in_words
from cosmic_tui.ui.keys import KEY

ITALIC = Style(italic=True)
TALK_KEY = "c"
# The deeds that each question puts to the test.
TESTED = {
    "ask.invite": ("invite", "invite-next"),
    "ask.ally": ("join", "stay-out", "shun"),
    "ask.card": ("negotiate", "strong"),
}


def speaker(said: Message) -> Seat:
    return cast(Seat, said.values["who"])


def quoted(scene: Scene, said: Message) -> Text:
    """Without the speaker."""
    if said.key == OFFER:
        terms = terms_in_words(scene, cast(Sequence[str], said.values["terms"]))
        return labelled(scene.say(said, "accent"), terms)
    words = scene.say(said, "accent")
    words.stylize(ITALIC)
    return words


def addressed(scene: Scene, said: Message) -> Text:
    """With whom it is said to."""
    to = said.values.get("target")
    if not isinstance(to, int):
        return quoted(scene, said)
    return Text.assemble(scene.inked("→", "muted"), scene.who(to), scene.colon, quoted(scene, said))


def in_full(scene: Scene, said: Message) -> Text:
    colon = " " if said.key == OFFER else "" if "target" in said.values else scene.colon
    return Text.assemble(scene.who(speaker(said)), colon, addressed(scene, said))


def reply(frame: Frame, act: str) -> Remark | None:
    """The yes or the no to the latest proposal. Of several people, one who is asked goes first."""
    asked = frame.prompt.decision.seat if isinstance(frame.prompt, Ask) else None
    replies = [each for each in frame.talk.choices if each.act == act]
    return min(replies, key=lambda each: each.by != asked, default=None)


def proposal_of(answer: Remark) -> Message:
    """In plain words."""
    assert answer.answers and answer.to is not None
    said = plain_line(Remark(answer.to, answer.answers, answer.by, answer.about))
    return Message(said.key, said.values | {"who": answer.to})


def above_the_question(scene: Scene, heard: Sequence[Message]) -> list[Text]:
    """What has just been said to this player, and what they may answer or have promised."""
    frame, lines = scene.frame, []
    yes = reply(frame, "yes")
    # A proposal shows only while it can be answered, with its keys.
    to_me = [s for s in heard if s.values.get("target") in frame.mine and not is_proposal(s)]
    if to_me:
        lines.append(join(DOT, (_to_the_reader(scene, said) for said in to_me[-3:])))
    if yes:
        said = proposal_of(yes)
        said = Message(said.key, said.values | ({"target": yes.by} if scene.shared else {}))
        keys = [
            scene.inked(f" {key} ", "accent", BOLD) + scene.text(f"key-{act}", "muted")
            for key, act in (("y", "yes"), ("n", "no"))
        ]
        proposal = join(" ", [in_full(scene, said), *keys])
        # A click opens the things to say: a finger that misses a button must promise nothing.
        proposal.apply_meta({KEY: TALK_KEY})
        lines.append(proposal)
    if at_stake := promises_at_stake(frame):
        lines.append(_promised(scene, at_stake, "warning"))
    return lines


def _to_the_reader(scene: Scene, said: Message) -> Text:
    if scene.shared:
        return in_full(scene, said)
    return Text.assemble(scene.who(speaker(said)), scene.colon, quoted(scene, said))


def promises_at_stake(frame: Frame) -> list[Promise]:
    """Those of the player who is asked, which the answer will keep or break."""
    if not isinstance(frame.prompt, Ask) or frame.view.encounter is None:
        return []
    decision, encounter = frame.prompt.decision, frame.view.encounter
    deeds = TESTED.get(decision.prompt.key, ())
    offered = {option.seat for option in decision.options}

    def is_due(promise: Promise) -> bool:
        if promise.deed == "invite-next" and decision.seat != encounter.offense.leader:
            return False
        return promise.to in offered or promise.deed not in ("join", "invite", "invite-next")

    promises = frame.talk.promises
    return [p for p in promises if p.by == decision.seat and p.deed in deeds and is_due(p)]


def _promised(scene: Scene, promises: Iterable[Promise], ink: str = "") -> Text:
    deeds = join(scene.comma, (scene.say(promise_line(each), ink) for each in promises))
    return scene.say(message("talk.promised"), ink) + deeds


def record_in_brief(scene: Scene, seat: Seat) -> Text:
    records = scene.frame.talk.records
    kept, broken = (records[seat].kept, records[seat].broken) if records else (0, 0)
    return Text.assemble(
        scene.inked(f"✓{kept}" if kept else "", "good"),
        scene.inked(f"✗{broken}" if broken else "", "danger"),
    )


def reputation(scene: Scene, seat: Seat) -> list[Text]:
    """A player's record and open promises, and a character's manner."""
    talk, character = scene.frame.talk, scene.frame.seats[seat].character
    parts = []
    if record_in_brief(scene, seat):
        record = talk.records[seat]
        parts.append(scene.say(message("talk.record", kept=record.kept, broken=record.broken)))
    if promises := [each for each in talk.promises if each.by == seat]:
        parts.append(_promised(scene, promises))
    manner = scene.say(Message(f"voice-{character}.manner"), "muted") if character else Text()
    return [join(DOT, parts), manner]
