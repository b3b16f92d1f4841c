// The table: who is here, where they are, what they can do, and what has happened.
import { h, redraw } from "../core/dom.js";
import { actionsPanel } from "../panels/actions.js";
import { charactersPanel } from "../panels/characters.js";
import { clocksPanel } from "../panels/clocks.js";
import { feedPanel } from "../panels/feed.js";
import { promptCards } from "../panels/prompts.js";

/** @type {(table: import("../core/table.js").Table) => import("./campaign.js").Screen} */
export function playScreen(table) {
  const [scene, party, story] = ["scene", "party", "story"].map((name) => h(`div.stack.${name}`));
  const draw = () => {
    const [current, ...others] = table.game.scenes(table).filter(Boolean);
    redraw(scene, promptCards(table), current, actionsPanel(table), others);
    redraw(party, charactersPanel(table), clocksPanel(table));
    redraw(story, feedPanel(table));
  };
  return { node: h("div.play", scene, party, story), draw };
}
