from domain.skysea.character import FOCUS_SLOTS
from domain.skysea.loadout import Loadout
from domain.skysea.vitals import living_status
from tests.domain.skysea.cast import BRUTE, CHOM, ELDER, MATREYIS, RAIDER, WANDU

TOUGH = {"life": 30, "hands": 3}
FOCUSED = [{"type": name, "amount": 30, "expires": "rest"} for name in ("storm", "tide")]

OPENING = [
    *(("skysea/characters/create", each | TOUGH) for each in (CHOM, WANDU, MATREYIS, RAIDER)),
    ("skysea/characters/create", BRUTE | {"hero_rules": True, "life": 2}),
    ("skysea/characters/create", ELDER),
    ("skysea/characters/override", {"character": "wandu", "focus": FOCUSED, "reason": "Spells."}),
    (
        "skysea/battle/begin",
        {"foes": ["raider", "brute"], "on_high": ["chom"], "terrain": {"cover": True}},
    ),
]

CHARACTER_FIELDS = "target targets foes allies beyond on_high acted evading close holding"
POOLS = {name: ["character"] for name in CHARACTER_FIELDS.split()} | {"weapon": ["item"]}

WEIGHTS = {
    "skysea/actions/": 4,
    "skysea/actions/grab": 12,
    "skysea/actions/jump-attack": 12,
    "skysea/actions/restrain": 12,
    "skysea/actions/stand-fast": 8,
    "skysea/holds/": 4,
    "skysea/holds/release": 0.5,
    "skysea/focus/": 4,
    "skysea/battle/begin": 20,
    "skysea/battle/end": 0.2,
    "skysea/battle/join": 4,
    "skysea/battle/next": 0.3,
    "skysea/efforts/begin": 0.3,
    "skysea/recovery/": 3,
    "characters/create": 0.2,
    "characters/leave": 0.1,
    "characters/remove": 0.1,
    "guide/": 0.3,
    "items/remove": 0.2,
    "change-settings": 0.2,
    "override": 0.4,
    "clocks": 0.3,
    "decline": 0.7,
}


def invariants(state):
    assert set(state.stats) == set(state.characters)
    assert set(state.ratings) == set(state.items)
    assert bool(state.agenda) == bool(state.question)
    for id, character in state.characters.items():
        stats = state.stats[id]
        assert all(0 <= stats.of(pool) <= top for pool, top in stats.ceilings.items())
        assert character.status in ("dead", living_status(state, id))
        assert len({each.type for each in character.focus}) == len(character.focus) <= FOCUS_SLOTS
        assert all(each.amount > 0 for each in character.focus)
        assert character.standing or not (character.focus or state.in_hold(id))
        assert Loadout(state, id).free_hands >= 0
    assert all(state.zone(one) == state.zone(other) for one, other in state.close)
    assert all(hold.held in state.close_to(hold.holder) for hold in state.holds)
    if battle := state.battle:
        assert {*battle.due, *battle.acted} <= set(battle.members(battle.side))
        assert not set(battle.due) & set(battle.acted)
