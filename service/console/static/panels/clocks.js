// Clocks, as segmented circles.
import { h } from "../core/dom.js";
import { muted, panel, quiet, row, tag } from "../core/widgets.js";
import { ask, sendButton } from "../forms/request.js";

/** @type {(clock: {name: string, filled: number, segments: number}) => SVGElement} */
export function clockFace({ name, filled, segments }) {
  const point = (n) => {
    const angle = (2 * Math.PI * n) / segments;
    return `${20 * Math.sin(angle)} ${-20 * Math.cos(angle)}`;
  };
  const segment = (_, n) => {
    const state = n < filled ? "filled" : "";
    return segments === 1
      ? h(`circle.${state}`, { r: 20 })
      : h(`path.${state}`, { d: `M0 0L${point(n)}A20 20 0 0 1 ${point(n + 1)}Z` });
  };
  const label = `${name}: ${filled} of ${segments}`;
  return h("svg.clock", { viewBox: "-21 -21 42 42", role: "img", "aria-label": label },
    Array.from({ length: segments }, segment));
}

/** @type {(table: import("../core/table.js").Table) => HTMLElement|false} */
export function clocksPanel(table) {
  const { clocks } = table.views;
  const title = "New clock";
  const start = () => ask(table, "clocks", { title, omit: ["dice"], values: { segments: 6 } });
  return (clocks.length > 0 || table.runs) && panel("Clocks", table.runs && quiet(title, start),
    clocks.length
      ? clocks.map((clock) => h("div.clocked", clockFace(clock), h("div",
        row(h("b", clock.name), muted(`${clock.filled} of ${clock.segments}`),
          clock.secret && tag("secret", "secret")),
        table.runs && tools(table, clock))))
      : muted("No clock is ticking."));
}

function tools(table, { id, name, secret, kind, filled, full }) {
  const tick = (label, by, verb, disabled) => sendButton(table, label, `clocks/${id}/tick`, { by },
    { class: "quiet", "aria-label": `${verb} ${name}`, disabled });
  const tool = (title, verb) => quiet(title, () =>
    ask(table, `clocks/{clock}/${verb}`, { title, path: `clocks/${id}/${verb}`, omit: ["dice"] }),
  { "aria-label": `${title} ${name}` });
  return h("div.row.tight", tick("−1", -1, "Turn back", filled === 0), tick("+1", 1, "Tick", full),
    tool("Set", "override"), secret && tool("Reveal", "reveal"), kind === "free" && tool("Remove", "remove"));
}
