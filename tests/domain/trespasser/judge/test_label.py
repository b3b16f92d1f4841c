from domain.trespasser.judge.call_check import CallCheck
from domain.trespasser.judge.label import LabelCheck
from domain.trespasser.labels import CheckLabelled
from tests.domain.trespasser.party import PARTY
from tests.support.scenes import player


def rolled(face, **fields):
    """Bryn's total is the face."""
    return PARTY.after(CallCheck(characters=["bryn"], attribute="might", **fields), d20=[face])


def spark(label):
    return LabelCheck(character="bryn", sparks=[label])


def test_each_spark_takes_one_label_and_no_label_twice():
    once = (
        rolled(15, target=5)
        .when(spark("quick"), by=player("bryn"))
        .then(CheckLabelled(character="bryn", sparks=["quick"]))
    )
    once.when(spark("quick")).then_refused("label_taken")
    once.after(spark("safe")).when(spark("canny")).then_refused("too_many_labels")


def test_the_gm_picks_the_shadows():
    loud = LabelCheck(character="bryn", shadows=["loud"])
    rolled(5).when(loud, by=player("bryn")).then_refused("gm_field")
    rolled(5).when(loud).then(CheckLabelled(character="bryn", shadows=["loud"]))
    rolled(6).when(loud).then_refused("too_many_labels")


def test_only_its_paired_spark_cancels_an_announced_shadow():
    announced = rolled(15, announced_shadow="loud")
    announced.when(spark("quiet")).then(
        CheckLabelled(character="bryn", sparks=["quiet"], cancelled=["loud"])
    )
    announced.when(spark("quick")).then(CheckLabelled(character="bryn", sparks=["quick"]))


def test_a_groups_spark_belongs_to_the_group():
    sparked = PARTY.after(CallCheck(attribute="might"), d20=[19, 19])
    sparked.when(LabelCheck(sparks=["safe"])).then(CheckLabelled(character=None, sparks=["safe"]))
    sparked.when(spark("safe")).then_refused("too_many_labels")


def test_it_needs_a_label():
    rolled(15).when(LabelCheck(character="bryn")).then_refused("invalid_request")
