// The travel day, the haven, and what the party has between them.
import { h } from "../../core/dom.js";
import { listing, muted, panel, row, stats, tag } from "../../core/widgets.js";
import { counted, percent, signed, spoken, titled } from "../../core/words.js";
import { clockFace } from "../../panels/clocks.js";
import { encounterCard } from "./dungeon.js";
import { itemNames } from "./sheet.js";

/** @typedef {import("../../core/table.js").Table} Table */

const pastimes = (table, { activities, yet_to_act: idle }) => [
  listing("Doing", activities.map((each) => `${table.nameOf(each.character)}: ${spoken(each.activity)}`)),
  listing("Yet to act", idle.map((id) => table.nameOf(id))),
];

/** @type {(table: Table) => HTMLElement} */
export function travelPanel(table) {
  const day = table.views["travel-day"];
  const land = ["safe", "near_water", "plentiful_wood"].filter((name) => day[name]).map(spoken);
  return panel(`Day ${day.day} on the road`, muted([day.hex, `tier ${day.tier}`].filter(Boolean).join(" · ")),
    h("ol.day", { "aria-label": "The day's actions" },
      day.actions.map((action) => h("li.spent", titled(action))),
      Array.from({ length: Math.max(0, day.actions_left) }, () => h("li", "Free"))),
    stats({
      Weather: titled(day.weather), Hexes: day.hexes, Target: day.target_number,
      Encounter: percent(day.encounter_chance),
    }),
    row(day.camp_open && tag("in camp", "good"), day.resting && tag("resting", "good"),
      [...land, ...day.benefits.map(spoken)].map((text) => tag(text))),
    encounterCard(day.encounter),
    day.camp_open && pastimes(table, day),
    listing("On watch", day.sentries.map((id) => table.nameOf(id))),
    listing("Places", day.points_of_interest.map(({ name, found }) =>
      (found ? name : tag(`${name} (not found)`, "secret")))));
}

/** @type {(table: Table) => HTMLElement} */
export function havenPanel(table) {
  const { haven } = table.views;
  return panel(haven.name, muted(`Haven · week ${haven.week}`),
    stats({
      Level: haven.level, Population: haven.population_rank, Treasury: haven.treasury,
      Wages: haven.wages, "Free slots": haven.free_slots,
    }),
    stats(Object.fromEntries(Object.entries(haven.attributes).map(([name, n]) => [titled(name), signed(n)]))),
    haven.in_decline && row(tag("in decline", "bad")),
    encounterCard(haven.home ? table.views.party.encounter : null),
    row(haven.clocks.map((clock) => h("div.clocked", clockFace(clock), clock.name))),
    listing("Skills", haven.skills),
    listing("Buildings", haven.buildings.map(({ name, finished }) => (finished ? name : `${name} (unfinished)`))),
    listing("Hirelings", haven.hirelings.map(({ name, trade, unpaid }) =>
      tag([...new Set([name, trade, unpaid && "unpaid"])].filter(Boolean).join(", "), unpaid ? "bad" : ""))),
    listing("News", haven.news.map(({ topic, name }) => [spoken(topic), name].filter(Boolean).join(": "))),
    haven.home && pastimes(table, haven));
}

/** @type {(table: Table) => HTMLElement|false} */
export function partyPanel({ views: { party: { pile, beasts } } }) {
  return pile.length + beasts.length > 0 && panel("With the party", muted(counted(pile.length, "loose item")),
    listing("Unclaimed", itemNames(pile)),
    listing("Beasts", beasts.map(({ name, tamed }) => (tamed ? name : `${name} (wild)`))));
}
