from cosmic_tui.engine import combat, hints
from cosmic_tui.engine.abilities import Tier
from cosmic_tui.engine.authoring import Effects
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.phase_windows import Revealed
from cosmic_tui.engine.queries import Faces
from cosmic_tui.engine.state import Face

emotion_control = Effects("emotion-control")


def worth(c: Context, _: Revealed) -> float:
    outcome = combat.verdict(c).outcome
    if outcome == "talks" or outcome in c.sides:
        return -2.0
    if outcome == "offense" and any(hints.near_win(c, seat) for seat in c.members("offense")):
        return 3.0
    return 1.0 if c.is_main else -0.5


@emotion_control.play(Revealed, worth=worth)
async def pacify(c: Context, _: Revealed) -> None:
    c.leave_mark()
    for played in c.encounter.played:
        if not played.main and played.face and played.face.is_attack:
            played.face = Face("negotiate")


@emotion_control.adjusts(Faces, "mark", tier=Tier.LAST)
def attacks_negotiate(_: Context, faces: Faces) -> None:
    for side, face in faces.of.items():
        if face.is_attack:
            faces.of[side] = Face("negotiate")
