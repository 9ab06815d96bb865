import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, offense


@pytest.mark.parametrize(
    ("variants", "destiny", "hazards"),
    [
        (["more-hazards"], "destiny-wild", 1),
        (["more-hazards"], "destiny-most-cards", 1),
        (["more-hazards"], "destiny-blue", 0),
        ([], "destiny-wild", 0),
    ],
)
def test_wilds_and_specials_bring_a_hazard(variants, destiny, hazards):
    scene = Scene(red=offense(), blue=defense(), variants=variants, destiny=[destiny])
    assert len(scene.run(Phase.ALLIANCE).logged("log.hazard")) == hazards
