// When Sky and Sea Were Not Named.
import { titled } from "../../core/words.js";
import { belongings, each } from "../../forms/choices.js";
import { battlePanel, effortPanel } from "./battle.js";
import { sheet } from "./sheet.js";

/** @type {import("../index.js").Game} */
export const skysea = {
  title: "When Sky and Sea Were Not Named",
  views: [],
  dice: ["d6", "d4", "d8", "d10", "d12", "d20"],
  up: ({ combat }) => (combat.to_act.length === 1 ? combat.to_act[0] : undefined),
  onBehalf: ["skysea/actions/help"],
  sheet,
  scenes: (table) => [effortPanel(table), battlePanel(table)],
  choices({ characters, combat }, operation) {
    const gear = belongings(characters, (each) => each.gear);
    const abilities = (each) => (each.numbers?.abilities ?? []).map(({ id }) => ({ id, name: titled(id) }));
    const focus = belongings(characters, (each) => each.focus.map(({ type }) => ({ id: type, name: titled(type) })));
    const fallen = characters.filter(({ present, status }) => present && ["defeated", "dead"].includes(status));
    const item = (values) => {
      if (operation.endsWith("pick-up")) return [...combat.ground, ...belongings(fallen, (each) => each.gear)({})];
      if (operation.endsWith("disarm")) return gear({ character: values.target });
      return [...gear(values), ...(values.character ? [] : combat.ground)];
    };
    return {
      ...each("target targets foes allies beyond on_high acted evading close holding", () => characters),
      ...(/spend-focus|focus\/drop/.test(operation) && { type: focus }),
      using: belongings(characters, (each) => [...abilities(each), ...each.gear]),
      weapon: gear,
      item,
    };
  },
};
