from domain.skysea.actions.attack import Attack
from domain.skysea.actions.grab import Grab
from domain.skysea.actions.help import Help
from domain.skysea.actions.shove import Shove
from tests.domain.skysea.cast import BATTLE, DUEL, asked, pools
from tests.support.scenes import player

WANDU = player("wandu")
GRABBED = DUEL.after(Grab(character="wandu", target="raider"), d8=[4])
WAITING = GRABBED.after(Shove(character="wandu", hazard="the fire"), by=WANDU)


def test_a_player_who_asks_again_replaces_their_waiting_request():
    scene = WAITING.after(Shove(character="wandu", hazard="the well"), by=WANDU)
    following, ruling = scene.state.prompts.values()
    assert (following.kind, ruling.request["hazard"]) == ("following", "the well")


def test_a_player_may_settle_for_what_needs_no_ruling():
    scene = WAITING.after(Shove(character="wandu"), by=WANDU, d6=[4])
    assert (asked(scene), pools(scene, "raider")) == (None, (1, 3))


def test_help_that_waits_for_the_guide_lapses_if_another_ally_helps_first():
    missed = BATTLE.after(Attack(character="wandu", target="raider"), d8=[1])
    scene = missed.after(Help(character="chom", ideal="honor"), by=player("chom"))
    scene = scene.after(Help(character="matreyis"), by=player("matreyis"), d8=[1])
    assert (list(scene.state.prompts), pools(scene, "chom", "spirit")) == (["counter-raider"], 3)
