import pytest

from domain.trespasser.camp.cook import Cook
from tests.domain.trespasser.overland import CAMP, pack, stocked

# Ash adds spirit 1, and carries two crude rations already.
LARDER = stocked(CAMP, "ash", "ingredient")


@pytest.mark.parametrize(
    ("face", "made"), [(8, "crude ration"), (9, "ration"), (14, "fine ration")]
)
def test_everything_spent_becomes_a_ration_of_the_quality_rolled(face, made):
    scene = LARDER.after(Cook(character="ash"), d20=[face])
    assert (pack(scene, "ash", "ration"), pack(scene, "ash", "ingredient")) == ([made] * 3, [])


def test_only_the_named_items_are_spent_and_more_sparks_add_nothing():
    scene = LARDER.after(Cook(character="ash", items=["ingredient"]), d20=[20])
    assert pack(scene, "ash", "ration") == ["crude ration", "crude ration", "fine ration"]


def test_its_refusals():
    CAMP.when(Cook(character="bryn")).then_refused("no_ingredients")
    fed = stocked(CAMP, "ash", "ration", name="loaf")
    fed.when(Cook(character="ash", items=["loaf"])).then_refused("not_cookable")
    theirs = stocked(CAMP, "bryn", "ingredient")
    theirs.when(Cook(character="ash", items=["ingredient"])).then_refused("not_carried")
