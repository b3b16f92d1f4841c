// What each of Trespasser's fields can name.
import { slug } from "../../core/words.js";
import { asOptions, belongings, each } from "../../forms/choices.js";

/** @type {(views: object, operation: string) => import("../index.js").Choices} */
export function choices(views, operation) {
  const { characters, combat, haven, party, settings } = views;
  const is = (...endings) => endings.some((ending) => operation.endsWith(ending));
  const carried = belongings(characters, (each) => each.inventory);
  const only = (test) => belongings(characters, (each) => each.inventory.filter(test));
  const foes = () => combat.foes.filter((foe) => foe.status === "standing");
  const pile = () => party.pile;
  const gone = characters.filter(({ status }) => status === "departed" || status === "dead");
  const unattended = () => [...pile(), ...belongings(gone, (each) => each.inventory)({})];
  const light = only(({ kind }) => kind === "torch" || kind === "lantern");
  const deeds = ({ character, foe }) => {
    if (is("foe-attack")) return combat.foes.find(({ id }) => id === foe)?.numbers?.deeds ?? [];
    const known = characters.find(({ id }) => id === character)?.deeds;
    return is("attempt-deed") && known ? known : views.deeds;
  };
  const anyItem = (values) => [...carried(values), ...(values.character ? [] : pile())];
  return {
    ...each("ally guide sentries support tempt_fate among may_act_again through_cover", () => characters),
    ...each("targets path on", () => (is("foe-attack") ? characters : [...foes(), ...characters])),
    ...each("draw drop stow retrieve", carried),
    ...each("item items", is("claim") ? unattended : is("items/light", "douse") ? light : anyItem),
    ...each("deed deeds new_deeds", deeds),
    ...each("injury replaces", belongings(characters, (each) => each.injuries)),
    ...each("obstacle cover", () => combat.obstacles),
    ...each("building upgrades", () => haven.buildings),
    ...places(views, is),
    ...(is("hand-over", "pay") && { to: () => characters }),
    ...(is("moments-rest", "nights-rest", "cast-incantation") && { character: () => characters }),
    ...(is("plan-building") && { building: null }),
    light,
    grab: unattended,
    weapon: only((item) => item.weapon),
    ration: only((item) => item.kind === "ration"),
    erase: () => characters.flatMap((each) => each.deeds),
    foe: () => combat.foes,
    foes,
    template: () => views.bestiary,
    beast: () => party.beasts,
    project: () => haven.projects,
    hireling: () => haven.hirelings,
    point: () => views["points-of-interest"],
    "incantation:string": () => asOptions(characters.flatMap((each) => each.incantations)),
    ...(is("choose-hirelings") && { "trades:string": () => asOptions(settings.trades.map((t) => t.name)) }),
  };
}

/** Rooms and what is in them, with those that the form itself is adding. */
function places(views, is) {
  const alarm = views["dungeon-alarm"];
  const drafted = (things = []) =>
    things.filter((thing) => thing.name).map((thing) => ({ id: slug(thing.name), ...thing }));
  const built = ({ dungeon = alarm.dungeon }) =>
    is("prepare") ? [] : (views.dungeons.find(({ id }) => id === dungeon)?.rooms ?? []);
  const rooms = (values) => [...built(values), ...drafted(values.rooms)];
  const room = (values) => built(values).find(({ id }) => id === values.room) ?? alarm.room;
  const nameOf = (id) => built({}).find((each) => each.id === id)?.name ?? `Unexplored (${id})`;
  const exits = (here) => (here?.exits ?? []).map(({ id }) => ({ id, name: nameOf(id) }));
  const features = (values) => values.rooms
    ? values.rooms.flatMap((each) => drafted(each.features))
    : [...(room(values)?.features ?? []), ...(is("edit-room") ? drafted(values.features) : [])];
  const reachable = (values) => [...exits(alarm.room), ...rooms(values).filter((each) => each.explored)];
  return {
    ...each("entrance to", rooms),
    ...each("exit exits", (values) => exits(room(values))),
    ...each("feature features behind", features),
    ...each("trap traps", (values) => room(values)?.traps ?? []),
    room: is("dungeon/explore", "traverse") ? reachable : rooms,
    dungeon: () => views.dungeons,
  };
}
