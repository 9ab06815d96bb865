"""Which form a frame calls for."""

from cosmic_tui.table.protocol import Ask, Curtain, Frame, LastCall, NoChance, Over, Poll, Waiting
from cosmic_tui.ui.game.forms.alien import PickAlien
from cosmic_tui.ui.game.forms.chances import Chance, GoOnOrWait, NothingToPlay
from cosmic_tui.ui.game.forms.council import Council
from cosmic_tui.ui.game.forms.counting import Distribute, PickSeveral
from cosmic_tui.ui.game.forms.deal import Deal
from cosmic_tui.ui.game.forms.form import Desk, Form
from cosmic_tui.ui.game.forms.over import GameOver
from cosmic_tui.ui.game.forms.picking import NameCard, PickNumber, PickOne
from cosmic_tui.ui.game.forms.table import Idle, LiftCurtain, Vote
from cosmic_tui.ui.game.scene import Scene


def my_poll(frame: Frame) -> Poll | None:
    return frame.poll if frame.poll and set(frame.poll.waiting) & set(frame.mine) else None


def identity(frame: Frame) -> object:
    """While this stays the same, the form stays, with its cursor and its picks."""
    if poll := my_poll(frame):
        return poll.motion, poll.by, poll.about
    if isinstance(frame.prompt, Ask):
        talks = frame.talks and (frame.talks.number, frame.talks.remark)
        return frame.prompt.decision, frame.prompt.advice, talks, frame.view.seat
    return frame.prompt, frame.view.seat


def form_for(scene: Scene, desk: Desk) -> Form:
    if poll := my_poll(scene.frame):
        return Vote(scene, desk, poll)
    match prompt := scene.frame.prompt:
        case Ask():
            return _question(scene, desk, prompt)
        case Curtain():
            return LiftCurtain(scene, desk, prompt)
        case LastCall():
            return GoOnOrWait(scene, desk, prompt)
        case NoChance():
            return NothingToPlay(scene, desk, prompt)
        case Waiting():
            return Idle(scene, desk, prompt)
        case Over():
            return GameOver(scene, desk, prompt)


def _question(scene: Scene, desk: Desk, ask: Ask) -> Form:
    decision = ask.decision
    if decision.window:
        return Chance(scene, desk, ask)
    if decision.kind == "deal":
        return (Council if len(decision.parties) > 2 else Deal)(scene, desk, ask)
    if not decision.least == decision.most == 1:
        return (Distribute if decision.kind == "distribute" else PickSeveral)(scene, desk, ask)
    if decision.kind == "number":
        return PickNumber(scene, desk, ask)
    if decision.kind == "name-card":
        return NameCard(scene, desk, ask)
    sheets = all(
        option.label.key == "option.card" and scene.catalog[option.card or ""].kind == "alien"
        for option in decision.options
    )
    return (PickAlien if sheets else PickOne)(scene, desk, ask)
