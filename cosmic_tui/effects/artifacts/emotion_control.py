from cosmic_tui.engine import combat
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import must_stop_the_offense
from cosmic_tui.engine.advice.stopping import stake
from cosmic_tui.engine.book.abilities import Tier, Use
from cosmic_tui.engine.model.state import Face
from cosmic_tui.engine.public.terms import SIDES
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import Faces
from cosmic_tui.engine.timing.windows import Revealed

emotion_control = Effects("emotion-control")
calm = emotion_control.flag("calm")


def worth(c: Context, _: Revealed) -> float:
    outcome = combat.verdict(c).outcome
    if outcome == "talks" or outcome in c.sides:
        return -2.0
    if outcome == "offense" and must_stop_the_offense(c):
        return 3.0
    # Below a reinforcement that wins together with another.
    return 0.9 if c.is_main else -0.5


def harm(c: Context, _: Use) -> float:
    return next((stake(c, side) for side in SIDES if hints.is_winning(c, side)), -1.0)


@emotion_control.play(Revealed, worth=worth, harm=harm)
async def pacify(c: Context, _: Revealed) -> None:
    c.leave(calm)
    for played in c.encounter.played:
        if not played.main and played.face and played.face.is_attack:
            played.face = Face("negotiate")


@emotion_control.adjusts(Faces, calm, tier=Tier.LAST)
def attacks_negotiate(_: Context, faces: Faces) -> None:
    for side, face in faces.of.items():
        if face.is_attack:
            faces.of[side] = Face("negotiate")
