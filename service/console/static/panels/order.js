// The turn order of a fight, in any game.
import { h } from "../core/dom.js";
import { row } from "../core/widgets.js";

/**
 * @param {string} title
 * @param {Array<{name: string, up?: boolean, done?: boolean, notes: *, gauge?: Node}>} fighters
 * @param {boolean} [current] Whether it is this part of the round.
 * @returns {HTMLElement|false}
 */
export const turnOrder = (title, fighters, current = false) =>
  fighters.length > 0 && h(`div.order.${current ? "current" : ""}`, h("h4", title),
    h("ol", fighters.map(({ name, up, done, notes, gauge }) =>
      h(`li.${up ? "up" : done ? "done" : ""}`, { "aria-current": up && "true" },
        row(h("b", name), notes), gauge))));
