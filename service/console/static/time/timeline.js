// The bar that moves the whole table through time.
import { h, redraw } from "../core/dom.js";
import { enter } from "../core/keyring.js";
import { button, quiet } from "../core/widgets.js";
import { ask } from "../forms/request.js";
import { previewMove } from "./moves.js";

const BEAT = 1200;
const ICONS = {
  back: "M4 3h2v10H4zM13 3v10L6 8z",
  forward: "M10 3h2v10h-2zM3 3v10l7-5z",
  play: "M4 2v12l10-6z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
};

/** @type {(table: import("../core/table.js").Table) => import("../screens/campaign.js").Screen} */
export function timeline(table) {
  const [steps, marks, tools] = [h("div.row.steps"), h("div.marks"), h("div.row.tools")];
  let playing = null;
  let dragging = false;

  const go = (seq) => {
    playing = null;
    return table.goTo(seq < table.campaign.seq ? seq : null);
  };
  const slider = h("input", {
    type: "range", min: 1, "aria-label": "Timeline",
    oninput: () => go(Number(slider.value)),
    onpointerdown: () => (dragging = true),
    onpointerup: () => (dragging = false),
    onpointercancel: () => (dragging = false),
    onkeydown: (event) => {
      // A step of one seq would land inside a command, and snap back.
      const step = { ArrowLeft: back, ArrowDown: back, ArrowRight: forward, ArrowUp: forward }[event.key];
      if (!step) return;
      event.preventDefault();
      step();
    },
  });
  const following = async () => {
    if (table.at === null) return null;
    const { seq } = (await table.client.get("commands", { after: table.at, limit: 1 })).items[0];
    return seq < table.campaign.seq ? seq : null;
  };
  const back = () => go(Math.max(1, table.feed.items[0].command - 1));
  const forward = async () => go((await following()) ?? Infinity);
  const play = async () => {
    const run = (playing = Symbol());
    try {
      await table.goTo(table.at ?? table.sessions.at(-1)?.first_seq ?? 1);
      while (playing === run && table.at !== null) {
        await new Promise((resolve) => setTimeout(resolve, BEAT));
        const seq = await following();
        if (playing === run) await table.goTo(seq);
      }
    } finally {
      if (playing === run) pause();
    }
  };
  const pause = () => {
    playing = null;
    draw();
  };

  function draw() {
    const head = table.campaign.seq;
    const icon = (label, name, act, key = label) =>
      quiet(h("svg", { viewBox: "0 0 16 16" }, h("path", { d: ICONS[name] })), act,
        { "aria-label": label, title: label, "data-key": key });
    const mark = (kind, label, seq) => button("", () => go(seq), {
      class: `mark ${kind}`, "aria-label": label, title: label, tabindex: -1,
      "--at": (seq - 1) / Math.max(1, head - 1),
    });
    slider.max = head;
    if (!dragging) slider.value = table.at ?? head;
    slider.ariaValueText = table.at === null ? "Now" : table.feed.items[0].summary;
    redraw(steps, icon("Step back", "back", back),
      playing ? icon("Pause", "pause", pause, "Play") : icon("Play", "play", play),
      icon("Step forward", "forward", forward));
    redraw(marks,
      table.sessions.map(({ number, title, first_seq: seq }) =>
        mark("session", [`Session ${number}`, title].filter(Boolean).join(": "), seq)),
      table.bookmarks.map(({ name, seq }) => mark("bookmark", name, seq)));
    redraw(tools, table.writes && table.isGm && gmTools(table));
  }

  const node = h("section.timeline", { "aria-label": "Time" }, steps, h("div.track", marks, slider), tools);
  return { node, draw };
}

function gmTools(table) {
  const { at, campaign } = table;
  const move = (title, operation, body, possible = true) =>
    button(title, () => previewMove(table, title, operation, body), { disabled: !possible });
  const here = (title, operation, then) =>
    button(title, () => ask(table, operation, { title, fixed: { at }, then }));
  return [
    at === null
      ? [move("Undo", "undo", {}, campaign.can_undo), move("Redo", "redo", {}, campaign.can_redo)]
      : move("Rewind to here", "undo", { to: at }),
    here("Bookmark", "bookmarks"),
    here(at === null ? "Fork" : "Fork from here", "forks", ({ token }) => enter(token)),
  ];
}
