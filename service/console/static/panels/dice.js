// A roll, die by die.
import { h } from "../core/dom.js";
import { tag } from "../core/widgets.js";
import { signed, spoken } from "../core/words.js";

const FUDGE = ["−", "0", "+"];

function die({ kind, sides, face, source, kept }) {
  const name = kind === "number" ? `d${sides}` : kind;
  const title = [source === "entered" && "entered", name, !kept && "(dropped)"].filter(Boolean).join(" ");
  return h(`span.die.${source}.${kept ? "" : "dropped"}`, { title },
    h("b", kind === "fudge" ? FUDGE[face - 1] : face), h("small", name));
}

/** @type {(roll: object) => HTMLElement} */
export function diceOf(roll) {
  const { dice, modifiers, total, target, outcome, degrees, secret, revealed } = roll;
  const bonus = modifiers.reduce((sum, { value }) => sum + value, 0);
  const title = modifiers.map(({ name, value }) => `${spoken(name)} ${signed(value)}`).join(", ");
  const tone = { success: "good", hit: "good", failure: "bad", miss: "bad" }[outcome];
  return h("span.roll",
    dice.map(die),
    roll.arithmetic === "expression" && h("span.muted", roll.expression),
    bonus !== 0 && h("span", { title }, signed(bonus)),
    total !== null && (bonus !== 0 || dice.length > 1 || total !== dice[0]?.face) && h("b", `= ${total}`),
    target && h("span.muted", `vs ${target.value}`),
    outcome && tag(spoken(outcome), tone),
    degrees.map(({ name, value }) => value > 0 && tag(`${value} ${spoken(value === 1 ? name.replace(/(?<=k|w)s$/, "") : name)}`)),
    secret && !revealed && tag("secret", "secret"));
}
