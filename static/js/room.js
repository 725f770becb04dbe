// The room's page. The options, and the room code, load when someone asks for them.
import "./copy.js";
import { api, find, make, t } from "./page.js";
import "./room/actions.js";
import "./room/play.js";
import "./room/sound.js";
import { notify } from "./table/state.js";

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
  if (button.id === "get-code") showCode(button).catch((error) => notify(error.message));
  if (button.id === "hint") {
    import("./room/hint.js").then(({ showHint }) => showHint(button)).catch(() => notify(t("site.offline")));
  }
  if ("options" in button.dataset) {
    import("./room/options.js").then(({ open }) => open()).catch(() => notify(t("site.offline")));
  }
});
