// The options dialog. Its markup and styles, like this script, load only when someone opens it.
import { address, api, find, findAll, make, write } from "../page.js";
import { state } from "../table/state.js";
import { prefer, preferences } from "./preferences.js";

/** @returns {Promise<unknown>} */
function loadStyles() {
  const link = Object.assign(make("link"), { rel: "stylesheet", href: import.meta.resolve("../../css/options.css") });
  return new Promise((settle) => {
    link.onload = link.onerror = settle;
    document.head.append(link);
  });
}

const styles = loadStyles();

const explain = (/** @type {Error} */ error) => write(find("#trouble"), error.message);

/** @param {HTMLDialogElement} dialog */
async function rename(dialog) {
  const field = /** @type {HTMLInputElement} */ (find("#name"));
  const player = await api("PUT", "/api/me", { name: field.value });
  find("#my-name")?.replaceChildren(player.name);
  dialog.close();
}

/** @param {HTMLElement} button */
async function reinvite(button) {
  const { id } = await api("POST", `/api/rooms/${button.dataset.room}/invite`, {});
  location.replace(address(`/r/${id}${location.search}`));
}

export async function open() {
  const [reply] = await Promise.all([fetch(address(`${state.path}/options${location.search}`)), styles]);
  if (!reply.ok) throw new Error(reply.statusText);
  const markup = await reply.text();
  find("#options")?.remove();
  document.body.insertAdjacentHTML("beforeend", markup);

  const dialog = /** @type {HTMLDialogElement} */ (find("#options"));
  for (const box of /** @type {HTMLInputElement[]} */ (findAll("[type=checkbox]", dialog))) {
    box.checked = preferences[box.name];
    box.onchange = () => prefer(box.name, box.checked);
  }
  find("#rename").onsubmit = (event) => {
    event.preventDefault();
    rename(dialog).catch(explain);
  };
  find("#reinvite")?.addEventListener("click", () => reinvite(find("#reinvite")).catch(explain));
  dialog.showModal();
}
