// Undo, redo and amend. Each shows what it would do before it does it.
import { Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { button, muted, row } from "../core/widgets.js";
import { counted } from "../core/words.js";
import { openDialog } from "../forms/dialog.js";
import { diceField } from "../forms/lists.js";
import { requestForm } from "../forms/request.js";
import { changeList } from "../panels/changes.js";

/** @typedef {import("../core/table.js").Table} Table */

const QUOTED = 5;

/** @type {(table: Table, title: string, operation: string, body: object) => Promise<void>} */
export async function previewMove(table, title, operation, body) {
  const preview = await table.client.post(operation, { ...body, preview: true });
  if (preview.conflicts.length) return settle(table, title, body, preview.conflicts);
  const send = async (_, key) => {
    // If someone has played since, the server refuses, so nothing unseen is undone.
    await table.client.post(operation, body, { key, head: preview.seq });
    await table.goTo(null);
  };
  openDialog(title, [
    await quoted(table, preview.undone, "will no longer count"),
    await quoted(table, preview.restored, "will count again"),
    h("h3", "What changes"),
    preview.changes.length ? changeList(table, preview.changes) : muted("Nothing on the table."),
    muted("Nothing is deleted: undone commands and their rolls stay in the history."),
  ], { label: title, send });
}

async function summaryOf(table, command) {
  const known = table.feed.items.find((told) => told.command === command);
  return (known ?? (await table.client.get("commands", { after: command - 1, limit: 1 })).items[0]).summary;
}

async function quoted(table, commands, fate) {
  if (!commands.length) return null;
  const summaries = await Promise.all(commands.slice(0, QUOTED).map((id) => summaryOf(table, id)));
  return [
    h("h3", `${counted(commands.length, "command")} ${fate}`),
    h("ul.quotes", summaries.map((summary) => h("li", summary)),
      commands.length > QUOTED && h("li.muted", `and ${commands.length - QUOTED} more`)),
  ];
}

/** Later commands that an amendment would break are left out, or given the dice that they lack. */
async function settle(table, title, body, conflicts) {
  const line = async ({ command, detail, dice }) => {
    const later = command !== body.command;
    const box = h("input", { type: "checkbox", checked: later && !dice.length, disabled: !later });
    const node = h("li", h("p", await summaryOf(table, command)), muted(detail),
      h("label.check", box, "Leave it out"));
    return { command, box, node };
  };
  const lines = await Promise.all(conflicts.map(line));
  const needed = conflicts.flatMap((conflict) => conflict.dice);
  const form = { dice: [...needed, ...table.game.dice] };
  const dice = needed.length > 0 && diceField({ name: "dice", value: body.dice, form });
  const read = () => ({
    ...body,
    drop: [...(body.drop ?? []), ...lines.filter(({ box }) => box.checked).map((each) => each.command)],
    dice: dice ? dice.read() : body.dice,
  });
  openDialog(`${counted(conflicts.length, "command")} cannot stand`,
    [h("ul.quotes", lines.map(({ node }) => node)), dice.node],
    { label: "Preview", read, send: (settled) => previewMove(table, title, "amend", settled) });
}

/** @type {(table: Table, told: object) => Promise<void>} Change a past command, or remove it. */
export async function amend(table, { command, summary }) {
  const [entry] = (await table.client.get("events", { after: command - 1, limit: 1 })).items;
  const { operation, request } = entry.data;
  const form = await requestForm(table, operation, { values: request });
  const before = form.read();
  const changed = () => {
    const after = form.read();
    const differs = (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]);
    return Object.keys({ ...before, ...after }).filter(differs)
      .map((name) => [name, after[name] ?? form.schema.properties[name].default ?? null]);
  };
  const send = (fields) => {
    if (!fields.length) throw new Problem(422, "Change a field, or remove the command.");
    return previewMove(table, "Amend", "amend", { command, replace_with: Object.fromEntries(fields) });
  };
  const remove = async () => {
    dialog.close();
    await previewMove(table, "Remove the command", "amend", { command });
  };
  const dialog = openDialog("Amend a command",
    [h("ul.quotes", h("li", summary)), form.node, row(button("Remove it instead", remove))],
    { label: "Preview", read: changed, send });
}
