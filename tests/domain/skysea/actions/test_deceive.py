from domain.skysea.actions.deceive import Deceive
from tests.domain.skysea.cast import ALONE


def lie(**more):
    told = {"targets": ["raider", "elder"], "claim": "We are traders", "subject": "our errand"}
    return Deceive(character="wandu", **told | more)


def regards(scene):
    return [scene.state.character(id).attitude.regard for id in ("raider", "elder")]


def test_one_roll_meets_each_awareness_and_whoever_sees_through_it_loses_regard():
    result = ALONE.when(lie(), d8=[4])
    assert regards(result.scene) == ["wary", "hostile"]
    assert "Raider believes: We are traders. Elder does not believe" in result.summary


def test_being_believed_earns_no_trust():
    assert regards(ALONE.after(lie(), d8=[5])) == ["wary", "wary"]


def test_the_guide_may_waive_the_loss_but_the_subject_stays_closed():
    scene = ALONE.after(lie(keep_regard=True), d8=[1])
    assert regards(scene) == ["wary", "wary"]
    scene.when(lie(claim="We are pilgrims", subject="Our Errand")).then_refused("subject_closed")


def test_denying_what_they_just_saw_takes_the_guides_penalty():
    absurd = lie(targets=["elder"], claim="You only imagined it", modifier=-2)
    assert ALONE.when(absurd, d8=[6]).rolls[0].outcome == "failure"


def test_nobody_deceives_themselves():
    ALONE.when(lie(targets=["wandu"])).then_refused("own_target")
