// The board. It knows no rules: it is handed each position, and the squares that may be played.
import { listenToKeys } from "./board/keys.js";
import { strokesThrough } from "./board/strike.js";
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
