// What went from what to what.
import { h } from "../core/dom.js";
import { spoken, titled } from "../core/words.js";

const WORDS = new Map([[true, "yes"], [false, "no"], [null, "none"], ["", "none"]]);

const said = (value) =>
  (typeof value === "number" ? Math.round(value * 100) / 100 : (WORDS.get(value) ?? value));

/** @type {(table: import("../core/table.js").Table, changes: object[]) => HTMLElement} */
export function changeList(table, changes) {
  const word = (part) => (table.nameOf(part) === part ? spoken(part) : table.nameOf(part));
  return h("ul.changes", changes.map(({ view, path, from, to }) => {
    const parts = path.split("/").filter((part) => !/^\d*$/.test(part)).map(word);
    const where = view === "characters" ? parts : [titled(view), ...parts];
    return h("li", h("span.muted", where.join(" › ")),
      h("span", said(from), " → ", h("b", said(to))));
  }));
}
