import { find } from "../page.js";

/**
 * Makes the board one tab stop, in which the arrow keys or a typed name choose a square.
 * @param {HTMLElement} root
 * @param {HTMLElement[]} squares
 * @param {number} width
 */
export function listenToKeys(root, squares, width) {
  let typed = "";
  root.addEventListener("focusin", ({ target }) => {
    for (const square of squares) square.tabIndex = square === target ? 0 : -1;
  });
  // A click leaves the focus off the board, so that the arrow keys still step through the moves.
  root.addEventListener("mousedown", (event) => {
    event.preventDefault();
    find(":focus")?.blur();
  });
  root.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const at = squares.indexOf(/** @type {HTMLElement} */ (event.target));
    const column = at % width;
    let to = {
      ArrowLeft: column ? at - 1 : at,
      ArrowRight: column < width - 1 ? at + 1 : at,
      ArrowUp: at - width,
      ArrowDown: at + width,
      Home: at - column,
      End: at - column + width - 1,
    }[key];
    if (/^\w$/.test(key)) {
      typed = /\d/.test(key) ? typed + key : key.toLowerCase();
      to = squares.findIndex((square) => square.dataset.square === typed);
    }
    if (to === undefined) return;
    event.preventDefault();
    squares[to]?.focus();
  });
}
