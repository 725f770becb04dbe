// The board. It knows no rules: it is handed each position, and the squares that may be played.
import { find, findAll, t } from "./page.js";

/** @import { Position } from "./protocol.js" */

/**
 * A position's moves, without passes.
 * @param {Position} position
 */
export const movesOf = (position) => position.sheet.split(" ").filter((move) => move && move !== "-");

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | false} value
 */
const set = (element, name, value) => (value ? element.setAttribute(name, value) : element.removeAttribute(name));

/**
 * Puts a position's pieces on a view.Board or a view.StillBoard, and counts those that changed sides.
 * @param {HTMLElement} root
 * @param {Position} position
 * @param {string} [pending] A square to show as taken by the side to move.
 */
export function paint(root, position, pending) {
  const { width, board, turn } = position;
  const marks = root.dataset.marks ?? "";
  const squares = findAll(".piece", root);
  const lastMove = movesOf(position).at(-1);
  const last = squares.findIndex((square) => square.dataset.square === lastMove);
  let turned = 0;
  squares.forEach((square, index) => {
    const isPending = square.dataset.square === pending;
    const mark = isPending ? marks[turn] : board[index].replace(".", "");
    const was = square.dataset.mark ?? "";
    if (mark !== was) {
      const across = Math.abs((index % width) - (last % width));
      const down = Math.abs(Math.floor(index / width) - Math.floor(last / width));
      square.style.setProperty("--distance", `${Math.max(across, down)}`);
      square.toggleAttribute("data-placed", !was);
      if (square.toggleAttribute("data-turned", !!(was && mark))) turned++;
      set(square, "data-mark", mark);
      set(square, "data-side", !!mark && marks.includes(mark) && `${marks.indexOf(mark)}`);
    }
    square.toggleAttribute("data-last", index === last);
    square.toggleAttribute("data-pending", isPending);
  });
  return turned;
}

/**
 * An SVG path through each straight run of three or more squares.
 * @param {number[][]} squares Columns and rows.
 */
function strokesThrough(squares) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) => squares.some(([a, b]) => a === x && b === y);
  let path = "";
  for (const [x, y] of squares) {
    // biome-ignore format: the four directions read best in a row.
    for (const [dx, dy] of [[1, 0], [0, 1], [1, 1], [-1, 1]]) {
      let run = 1;
      while (has(x + dx * run, y + dy * run)) run++;
      if (run < 3 || has(x - dx, y - dy)) continue;
      path += `M${x + 0.5 - dx * 0.35} ${y + 0.5 - dy * 0.35}l${dx * (run - 0.3)} ${dy * (run - 0.3)}`;
    }
  }
  return path;
}

/**
 * Makes the board one tab stop, in which the arrow keys or a typed name choose a square.
 * @param {HTMLElement} root
 * @param {HTMLElement[]} squares
 * @param {number} width
 */
function listenToKeys(root, squares, width) {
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

/**
 * Brings a view.Board to life.
 * @param {HTMLElement} root
 * @param {(square: string, event: MouseEvent) => void} onPick Called for any square, legal or not.
 */
export function createBoard(root, onPick) {
  const squares = findAll(".piece", root);
  const names = squares.map((square) => square.dataset.square ?? "");
  const height = findAll("[role=row]", root).length;
  const width = squares.length / height;
  const sideName = (/** @type {number | string} */ side) => root.dataset[`side${side}`] ?? "";

  // A stylesheet needs the board's shape to fit it on the screen.
  document.documentElement.style.setProperty("--board-shape", `${width / height}`);
  find(".strike", root).setAttribute("viewBox", `0 0 ${width} ${height}`);
  listenToKeys(root, squares, width);
  squares.forEach((square, index) => {
    square.onclick = (event) => onPick(names[index], event);
  });

  /**
   * Shows a position, and counts the pieces that changed sides.
   * @param {Position} position
   * @param {string[]} legal The squares that this viewer may play.
   * @param {string} [pending] A move that is chosen but not yet played.
   */
  function show(position, legal = [], pending) {
    const turned = paint(root, position, pending);
    root.dataset.turn = `${position.turn}`;
    squares.forEach((square, index) => {
      const { side, mark } = square.dataset;
      const isLegal = square.toggleAttribute("data-legal", legal.includes(names[index]));
      const label = [
        names[index],
        side ? sideName(side) : (mark ?? t("board.empty")),
        isLegal && t("board.legal"),
        "last" in square.dataset && t("board.last"),
        "pending" in square.dataset && t("board.pending"),
      ];
      square.setAttribute("aria-label", label.filter(Boolean).join(", "));
    });
    const decisive = (position.result?.squares ?? []).map((name) => names.indexOf(name));
    set(find(".strike path", root), "d", strokesThrough(decisive.map((at) => [at % width, Math.floor(at / width)])));
    return turned;
  }

  return { show, sideName };
}
