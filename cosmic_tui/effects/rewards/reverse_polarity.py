from cosmic_tui.effects.rewards import kicking
from cosmic_tui.effects.shared.values import printed_value
from cosmic_tui.engine.advice.prospects import attacks_in_hand, low_total_wins
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import Faces
from cosmic_tui.engine.timing.windows import BeforeCards, CardsTurned

reverse_polarity = Effects("kicker-minus-1")
LOW_CARD = 6


def worth(c: Context, _: BeforeCards) -> float:
    attacks = attacks_in_hand(c)
    is_weak = attacks and attacks[0] <= LOW_CARD and attacks[-1] < 2 * LOW_CARD
    return 1.2 if is_weak and not low_total_wins(c) else -1.0


kicking.as_kicker(reverse_polarity, worth)


@reverse_polarity.adjusts(Faces, "rule", tier=Tier.LATE)
def reverse_attacks(c: Context, faces: Faces) -> None:
    for side in kicking.kicked_sides(c):
        for face in faces.of.values():
            if face.is_attack:
                face.value *= kicking.factor_for(c, side)


@reverse_polarity.rule(CardsTurned, tier=Tier.LAST, when=lambda c, _: kicking.kicked_sides(c))
async def reverse_further_attacks(c: Context, _: CardsTurned) -> None:
    for played in c.encounter.played:
        if not played.main and played.face and played.face.is_attack:
            played.face.value *= printed_value(c)
