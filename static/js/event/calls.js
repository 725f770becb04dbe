// The controls of an event's pages. A button or form with data-call="METHOD /path" makes that request below the
// event's address, after the question in data-ask. A button with data-dialog opens that part of the desk.
import { address, api, find, findAll, t, write } from "../page.js";
import { eventId, fetchPage, redraw } from "./live.js";

const question = /** @type {HTMLDialogElement} */ (find("#ask"));
/** The controls whose requests are under way, so that a double click makes one. */
const busy = new Set();

/**
 * Shows a text until it is dismissed, and reports whether the answer was yes.
 * @param {string} text
 * @param {string} [yes] The label of the button that agrees, if there is to be one.
 * @returns {Promise<boolean>}
 */
function ask(text, yes = "") {
  write(find("#question"), text);
  write(find("#yes"), yes);
  find("#yes").hidden = !yes;
  question.returnValue = "";
  question.showModal();
  return new Promise((answer) => {
    question.onclose = () => answer(question.returnValue === "yes");
  });
}

/** A form's fields as JSON, with those that share a name in a list. */
function fieldsOf(/** @type {HTMLElement} */ form) {
  /** @type {Record<string, unknown>} */
  const fields = {};
  for (const { name, type, value } of /** @type {HTMLInputElement[]} */ (findAll("[name]", form))) {
    const typed = type === "number" ? Number(value) : value;
    fields[name] = name in fields ? [fields[name], typed] : typed;
  }
  return fields;
}

/** A control may go once it has been used, as the form for entering does. */
function keepFocus() {
  if (document.activeElement === document.body) find("#me, #controls")?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} control
 * @param {object} body
 */
async function call(control, body) {
  const [method, path] = (control.dataset.call ?? "").split(" ");
  try {
    await api(method, `/api/events/${eventId}${path}`, body);
  } catch (error) {
    const { message, cause } = /** @type {Error} */ (error);
    if (await ask(message, cause === "no_pairing" ? t("live.allow") : ""))
      await call(control, { ...body, relax: true });
    return;
  }
  if (method === "DELETE") return location.assign(address("/events"));
  if (control instanceof HTMLFormElement) control.reset();
  control.closest("dialog")?.close();
  redraw().then(keepFocus);
}

/**
 * @param {HTMLElement} control
 * @param {object} body
 */
async function use(control, body) {
  if (busy.has(control)) return;
  busy.add(control);
  const agreed = !control.dataset.ask || (await ask(control.dataset.ask, control.textContent));
  if (agreed) await call(control, body);
  busy.delete(control);
}

async function openDialog(/** @type {string} */ path) {
  const page = await fetchPage(address(`/e/${eventId}/desk${path}`));
  if (!page) return ask(t("site.offline"));
  find("#editor")?.remove();
  const dialog = /** @type {HTMLDialogElement} */ (find("dialog", page));
  document.body.append(dialog);
  dialog.showModal();
}

addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (button?.dataset.call) use(button, JSON.parse(button.dataset.body ?? "{}"));
  if (button?.dataset.dialog) openDialog(button.dataset.dialog);
});

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.call) return;
  event.preventDefault();
  use(form, fieldsOf(form));
});

// Most games fill the board, so the first side's discs suggest the second's.
addEventListener("input", ({ target }) => {
  const [first, second] = /** @type {HTMLInputElement[]} */ (findAll("#discs input"));
  if (target === first) second.defaultValue = first.value && `${Number(first.max) - Number(first.value)}`;
});
