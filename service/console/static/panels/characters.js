// A card for each character. The game draws what is on it.
import { h } from "../core/dom.js";
import { muted, panel, quiet } from "../core/widgets.js";
import { ask } from "../forms/request.js";

/** @type {(table: import("../core/table.js").Table) => HTMLElement} */
export function charactersPanel(table) {
  const { game, you, views, campaign } = table;
  const title = "New character";
  const operation = `${campaign.system}/characters/create`;
  const creates = table.acts && table.actions.some((each) => each.operation === operation && each.available);
  const yours = ({ id }) => Number(you.characters.includes(id));
  const card = (character) => {
    const { about, body } = game.sheet(character, table);
    return h(`article.card.stack.${game.up(views) === character.id ? "up" : ""}`,
      { "aria-label": character.name },
      h("header", h("h3", character.name), h("small", about)), body);
  };
  return panel("Characters", creates && quiet(title, () => ask(table, operation, { title })),
    views.characters.length
      ? h("div.cards", views.characters.toSorted((a, b) => yours(b) - yours(a)).map(card))
      : muted("Nobody has joined the story yet."));
}
