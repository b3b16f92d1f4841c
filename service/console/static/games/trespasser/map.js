// A map of the rooms that the viewer knows, laid out by their distance from the entrance.
import { h } from "../../core/dom.js";
import { capital } from "../../core/words.js";

const [WIDTH, HEIGHT, ACROSS, DOWN] = [108, 34, 146, 52];
const LONGEST_NAME = 15;

function layers({ entrance, rooms }) {
  const known = new Map(rooms.map((room) => [room.id, room]));
  const placed = new Set();
  const columns = [];
  for (const start of [entrance, ...known.keys()]) {
    for (let ids = [start], depth = 0; ids.length; depth++) {
      const fresh = [...new Set(ids)].filter((id) => !placed.has(id));
      const found = fresh.map((id) => known.get(id) ?? { id, name: "?", exits: [] });
      for (const room of found) {
        placed.add(room.id);
        (columns[depth] ??= []).push(room);
      }
      ids = found.flatMap((room) => room.exits.map((exit) => exit.id));
    }
  }
  return columns;
}

/** @type {(dungeon: object, here?: string) => HTMLElement} */
export function dungeonMap(dungeon, here) {
  const columns = layers(dungeon);
  const tallest = Math.max(...columns.map((column) => column.length));
  const spots = new Map(columns.flatMap((column, across) => column.map((room, down) => [room.id, {
    room,
    x: across * ACROSS + WIDTH / 2 + 2,
    y: (down + (tallest - column.length + 1) / 2) * DOWN,
  }])));
  const doors = new Map([...spots.values()].flatMap((from) => from.room.exits.map((exit) =>
    [[from.room.id, exit.id].sort().join(" "), door(from, spots.get(exit.id), exit)])));
  const [width, height] = [(columns.length - 1) * ACROSS + WIDTH + 4, tallest * DOWN];
  const label = `Map: ${dungeon.rooms.map((room) => room.name).join(", ")}`;
  return h("div.map", { "data-scrolls": true }, h("svg", { width, height, role: "img", "aria-label": label },
    [...doors.values()], [...spots.values()].map((spot) => box(spot, here))));
}

function door(from, to, { found, lock }) {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  return h(`g.door.${found ? "" : "unfound"}`,
    h("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y }),
    lock === "locked" && h("path", { d: `M${x - 5} ${y - 2}h10v8h-10zm2 0v-2a3 3 0 0 1 6 0v2` },
      h("title", "Locked")));
}

function box({ room, x, y }, here) {
  const letters = [...capital(room.name)];
  const name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : letters.join("");
  return h(`g.room.${room.id === here ? "here" : room.explored ? "" : "unexplored"}`,
    h("title", room.name),
    h("rect", { x: x - WIDTH / 2, y: y - HEIGHT / 2, width: WIDTH, height: HEIGHT, rx: 6 }),
    h("text", { x, y: y + 4 }, name));
}
