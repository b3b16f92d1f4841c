// What the console knows of each game. Everything else comes from the API.
import { fiveRings } from "./five-rings/game.js";
import { skysea } from "./skysea/game.js";
import { trespasser } from "./trespasser/game.js";

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string[]} views Those to read besides characters, combat, clocks and prompts.
 * @property {string[]} dice The kinds that can be entered.
 * @property {(views: object) => string|undefined} up Whose turn it is.
 * @property {string[]} [onBehalf] Answers that someone other than the prompt's character makes.
 * @property {(character: object, table: object) => {about: string, body: *}} sheet
 * @property {(table: object) => Array<Node|false>} scenes Panels, with the current scene first.
 * @property {(views: object, operation: string) => Choices} choices
 *
 * @typedef {Record<string, (values: object) => {id: *, name: string}[]>} Choices What a field
 *   can name, given the form's other values. The key is an id field's name, or `name:type`.
 *   Null leaves out a field for a new id, which the server makes from the name.
 */

/** @type {Record<string, Game>} */
export const GAMES = { trespasser, skysea, "five-rings": fiveRings };
