// Modal dialogs, and sending what they hold exactly once.
import { freshKey } from "../core/api.js";
import { h } from "../core/dom.js";
import { button } from "../core/widgets.js";

/**
 * @param {string} title
 * @param {*} body
 * @param {{label: string, read?: () => *, send: (value: *, key: string) => *}} [submit]
 *   The dialog closes when `send` succeeds. A refusal is shown, and what was typed is kept.
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, body, submit) {
  const refusal = h("p.refusal", { role: "alert" });
  const keys = new Map(); // the same request keeps its key, so trying again cannot act twice
  let busy = false;
  const onsubmit = async (event) => {
    event.preventDefault();
    if (busy || !submit) return;
    busy = true;
    form.ariaBusy = "true";
    refusal.textContent = "";
    try {
      const value = submit.read?.();
      const request = JSON.stringify(value);
      if (!keys.has(request)) keys.set(request, freshKey());
      await submit.send(value, keys.get(request));
      dialog.close();
    } catch (error) {
      refusal.textContent = error.message;
      if (error.status === undefined) throw error;
    } finally {
      busy = false;
      form.ariaBusy = null;
    }
  };
  const send = submit && h("button.primary", submit.label);
  const form = h("form", { onsubmit, autocomplete: "off" },
    h("h2", title),
    h("div.body.stack", body),
    h("footer", refusal, button(submit ? "Cancel" : "Close", () => dialog.close()), send));
  // A field that is folded away cannot show why it is invalid.
  const unfold = ({ target }) => target.closest("details")?.setAttribute("open", "");
  form.addEventListener("invalid", unfold, true);
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
  const inputs = [...form.querySelectorAll("input, select, textarea")];
  const visible = inputs.filter((each) => !each.closest("details:not([open])"));
  (visible.find((each) => !each.validity.valid) ?? visible[0] ?? send)?.focus();
  return dialog;
}
