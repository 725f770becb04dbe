import { find } from "../page.js";

/**
 * Shows or hides a button or link, if this room has it.
 * @param {string} id
 * @param {unknown} shown
 * @param {() => void} [act]
 * @param {unknown} enabled
 */
export function setButton(id, shown, act, enabled = true) {
  const button = find(`#${id}`) ?? document.createElement("a");
  button.hidden = !shown;
  button.ariaDisabled = `${!enabled}`;
  button.onclick = enabled && act ? act : null;
  return button;
}
