// The score sheet, and stepping through it by list, buttons and arrow keys. A step is a count of moves, without passes.
import { find, findAll, make, t } from "./page.js";

/**
 * Brings a view.MoveList to life.
 * @param {HTMLElement} root
 * @param {(step: number) => void} onStep
 */
export function createMoveList(root, onStep) {
  const list = find("ol", root);
  const buttons = findAll("[data-step]", root);
  /** @type {string[]} */
  let listed = [];
  let current = 0;
  let total = 0;
  /** Where each of the four buttons leads. */
  const targets = () => [0, Math.max(current - 1, 0), Math.min(current + 1, total), total];

  buttons.forEach((button, index) => {
    button.onclick = () => onStep(targets()[index]);
  });
  addEventListener("keydown", (event) => {
    const index = ["Home", "ArrowLeft", "ArrowRight", "End"].indexOf(event.key);
    const elsewhere = /** @type {Element} */ (event.target).closest("input,select,textarea,dialog");
    if (index < 0 || elsewhere || event.defaultPrevented || event.altKey || event.metaKey) return;
    event.preventDefault();
    onStep(targets()[index]);
  });

  /** Keeps the marked move in view. Not scrollIntoView, which would scroll the page as well. */
  function reveal() {
    list.scrollTop = (find("[tabindex='0']", list)?.offsetTop ?? 0) - list.clientHeight / 3;
  }
  new ResizeObserver(reveal).observe(list);

  /** @param {string} move */
  function entry(move) {
    if (move === "-") return make("li", make("small", list.firstChild ? t("moves.pass") : "…"));
    const step = findAll("button", list).length + 1;
    const button = make("button", move);
    button.className = "quiet";
    button.dataset.number = `${step}`;
    button.onclick = () => onStep(step);
    return make("li", button);
  }

  /**
   * @param {string} sheet A position's sheet.
   * @param {number} [step] The move to mark; the last if left out.
   */
  function show(sheet, step) {
    const entries = sheet.split(" ").filter(Boolean);
    const kept = listed.findIndex((move, index) => move !== entries[index]);
    while (kept >= 0 && list.children[kept]) list.children[kept].remove();
    for (const move of entries.slice(list.children.length)) list.append(entry(move));
    listed = entries;

    const moves = findAll("button", list);
    const before = current;
    const inList = list.contains(document.activeElement);
    total = moves.length;
    current = step ?? total;
    const marked = moves[Math.max(current - 1, 0)];
    moves.forEach((move, index) => {
      move.ariaCurrent = `${index + 1 === current}`;
      move.tabIndex = move === marked ? 0 : -1;
    });
    // Not "disabled", which would drop the focus of whoever has just stepped to the end.
    targets().forEach((target, index) => {
      buttons[index].ariaDisabled = `${target === current}`;
    });
    if (!marked || current === before) return;
    reveal();
    if (inList) marked.focus();
  }

  return { show };
}
