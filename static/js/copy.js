// Makes each button with data-copy copy the field that it names. The page needs the text "play.copied".
import { find, t, write } from "./page.js";

addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (!button?.dataset.copy) return;
  /** @type {HTMLInputElement} */ (find(`#${button.dataset.copy}`)).select();
  // navigator.clipboard is missing on plain HTTP. If this fails too, the text is at least selected.
  if (!document.execCommand("copy")) return;
  button.dataset.label ??= button.textContent;
  write(button, t("play.copied"));
  button.focus();
  setTimeout(write, 2000, button, button.dataset.label);
});
