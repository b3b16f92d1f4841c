// Putting the API's names and numbers into words.
const SPELLINGS = { hp: "HP", tn: "TN", gm: "GM", pc: "PC", moments: "moment's", nights: "night's" };

/** @type {(name: string|number) => string} `max_hp` is "max HP". */
export const spoken = (name) =>
  String(name).split(/[_-]/).map((word) => (Object.hasOwn(SPELLINGS, word) ? SPELLINGS[word] : word)).join(" ");

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(name: string|number) => string} `max_hp` is "Max HP". */
export const titled = (name) => capital(spoken(name));

/** @type {(number: number) => string} */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @type {(chance: number) => string} */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString()} ${count === 1 ? one : many}`;

/** @type {(at: string) => string} The time if it is today, and otherwise the date too. */
export function when(at) {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], { timeStyle: "short", dateStyle: today ? undefined : "medium" });
}

/** @type {(text?: string) => string} A description from the API, without its Markdown. */
export const plain = (text = "") => text.replaceAll("`", "").replace(/\s+/g, " ");

/** @type {(name: string) => string} An id for a name. Letters that no id may hold become codes. */
export const slug = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/(?![a-z])\p{L}/gu, (letter) => letter.codePointAt(0).toString(36))
    .replace(/[^a-z0-9_]+/g, "-")
    .replace(/^[-_]+|-+$/g, "")
    .slice(0, 64);
