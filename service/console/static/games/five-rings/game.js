// Legend of the Five Rings.
import { slug, titled } from "../../core/words.js";
import { asOptions, belongings, each } from "../../forms/choices.js";
import { checkPanel, conflictPanel, symbolsOf } from "./conflict.js";
import { sheet } from "./sheet.js";

/** @type {import("../index.js").Game} */
export const fiveRings = {
  title: "Legend of the Five Rings",
  views: ["action-forms"],
  dice: ["ring", "skill", "d6", "d10"],
  up: ({ combat }) => combat.check?.character ?? combat.conflict?.turn?.character,
  sheet,
  scenes: (table) => [checkPanel(table), conflictPanel(table)],
  choices({ characters, combat: { conflict, check }, "action-forms": forms }, operation) {
    const dice = () => (check?.dice ?? []).filter((die) => die.fate === "undecided").map((die) =>
      ({ id: die.place, name: `${titled(die.kind)} die: ${symbolsOf(die).join(", ") || "blank"}` }));
    const lasting = ({ lasting: all }) => all.map(({ id, kind, text }) => ({ id, name: text ?? titled(kind) }));
    const armies = ({ armies: drafted }) =>
      drafted?.filter(({ name }) => name).map(({ name }) => ({ id: slug(name), name })) ?? conflict?.armies ?? [];
    const sides = (values) => {
      const taken = (conflict?.participants ?? []).map(({ side }) => side).filter(Boolean);
      const usual = [...taken, "party", "foes", "others"].map((id) => ({ id, name: titled(id) }));
      return armies(values).length ? armies(values) : usual;
    };
    return {
      ...each("target targets relative_to assistants other commander turn owner held_by", () => characters),
      ...each("action then listed", () => forms),
      ...each("places:integer place:integer", dice),
      ...(operation.includes("/actions/") || operation.includes("/checks/") || operation.endsWith("confirm")
        ? { "traits:string": belongings(characters, (each) => asOptions(each.traits.map((t) => t.name))) }
        : {}),
      item: belongings(characters, (each) => each.items),
      weapon: belongings(characters, (each) => each.items.filter((item) => item.weapon)),
      lasting: belongings(characters, lasting),
      objective: () => conflict?.objectives ?? [],
      position: () => conflict?.positions ?? [],
      army: armies,
      side: sides,
    };
  },
};
