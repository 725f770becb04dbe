// The new game's form: what its folded options hold, and the same choices next time.
import { find, findAll, write } from "../page.js";

export const form = /** @type {HTMLFormElement} */ (find("#new-game"));

/** @param {string} name */
export const chosen = (name) => `${new FormData(form).get(name) ?? ""}`;

/** The clock as minutes and seconds, or nothing. */
export function chosenClock() {
  const clock = chosen("clock");
  return clock === "custom" ? `${chosen("minutes")}+${chosen("increment") || 0}` : clock;
}

/** Checkboxes are left out, so that no room is made public by habit. */
const remembered = /** @type {HTMLInputElement[]} */ (findAll("[type=radio], [type=number]", form));

function restore() {
  const saved = JSON.parse(localStorage.newGame);
  for (const field of remembered) {
    if (field.type === "number") field.value = saved[field.name] ?? field.value;
    else if (field.value === saved[field.name]) field.checked = true;
  }
}

const summarize = () => write(find("#chosen-options"), chosenClock());

// A browser may forbid storage. A link's or a refused form's own choices come first.
try {
  if (!location.search.includes("game=") && location.pathname.endsWith("/")) restore();
} catch {}
summarize();

form.addEventListener("input", () => {
  summarize();
  try {
    localStorage.newGame = JSON.stringify(Object.fromEntries(remembered.map(({ name }) => [name, chosen(name)])));
  } catch {}
});
