// The hint, which only a practice room offers. It loads when someone first asks.
import { api, find } from "../page.js";
import { isMyTurn, notify, onChange, state, update } from "../table/state.js";

/** @type {{rev: number, move: string} | undefined} */
let hint;

onChange(() => {
  find("[data-marked]")?.removeAttribute("data-marked");
  if (hint?.rev !== state.snapshot.rev || !isMyTurn() || state.past || state.pending) return;
  find(`[data-square="${hint.move}"]`).toggleAttribute("data-marked", true);
});

/** @param {HTMLElement} button Its data-says is the sentence, with a blank for the move. */
export async function showHint(button) {
  if (!isMyTurn() || button.ariaBusy) return;
  const { game, variant, moves, rev } = state.snapshot;
  button.ariaBusy = "true";
  try {
    const { values } = await api("GET", `/api/values?${new URLSearchParams({ game: variant ?? game, moves })}`);
    if (rev !== state.snapshot.rev) return;
    hint = { rev, move: values[0].move };
    notify((button.dataset.says ?? "").replace("{{.Move}}", hint.move));
    update();
  } catch (error) {
    notify(/** @type {Error} */ (error));
  } finally {
    button.ariaBusy = null;
  }
}
