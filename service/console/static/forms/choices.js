// Helpers for a game's table of what each field can name.

/** @type {(names: string, source: Function) => object} One source for several fields. */
export const each = (names, source) => Object.fromEntries(names.split(" ").map((name) => [name, source]));

/** @type {(words: string[]) => {id: string, name: string}[]} */
export const asOptions = (words) => words.map((word) => ({ id: word, name: word }));

/**
 * What the form's character has, or until one is chosen, what anyone has.
 * @type {(characters: object[], list: (character: object) => object[]) => (values: object) => object[]}
 */
export const belongings = (characters, list) => ({ character }) =>
  character
    ? characters.filter(({ id }) => id === character).flatMap(list)
    : characters.flatMap((owner) =>
      list(owner).map(({ id, name }) => ({ id, name: `${name} (${owner.name})` })));
