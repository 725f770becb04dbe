// The room's page. The options, and the room code, load when someone asks for them.
import { api, find, make, t, write } from "./page.js";
import "./room/actions.js";
import "./room/play.js";
import "./room/sound.js";
import { notify } from "./table/state.js";

/** @param {HTMLElement} button */
function copy(button) {
  const field = /** @type {HTMLInputElement} */ (find(`#${button.dataset.copy}`));
  field.select();
  // navigator.clipboard is missing on plain HTTP. If this fails too, the text is at least selected.
  if (!document.execCommand("copy")) return;
  button.dataset.label ??= button.textContent;
  write(button, t("play.copied"));
  button.focus();
  setTimeout(write, 2000, button, button.dataset.label);
}

/** @param {HTMLElement} button */
async function showCode(button) {
  const { code, expiresIn } = await api("POST", `/api/rooms/${button.dataset.room}/code`, {});
  const hint = t("play.code_hint", { Minutes: Math.round(expiresIn / 60) });
  find("#code").replaceChildren(make("b", code), make("small", hint));
  button.hidden = true;
  setTimeout(() => {
    find("#code").replaceChildren();
    button.hidden = false;
  }, expiresIn * 1000);
}

addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (!button) return;
  if (button.dataset.copy) copy(button);
  if (button.id === "get-code") showCode(button).catch((error) => notify(error.message));
  if ("options" in button.dataset) {
    import("./room/options.js").then(({ open }) => open()).catch(() => notify(t("site.offline")));
  }
});
