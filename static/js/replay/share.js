// Taking the position elsewhere. The address ends in #12 for the game after 12 moves, or #12:f5d6… on a variation.
import { address, find, notify, t } from "../page.js";
import { link, onChange, played, position, queryFor, showLine, showPlayed, state, wasPlayed } from "./state.js";

let addressTimer = 0;

function followAddress() {
  const [, number, moves] = location.hash.match(/^#(\d+)(?::(.+))?$/) ?? [];
  if (moves) showLine(new URLSearchParams(`moves=${moves}`).get("moves") ?? "").catch(notify);
  else if (number) showPlayed(Math.min(Number(number), played.length - 1));
}

/** The whole line. Without the name of a handicap in front, nobody could replay it. */
function transcript() {
  const { variant, moves } = state.line[state.line.length - 1];
  return variant ? `${variant} ${moves}` : moves;
}

followAddress();
addEventListener("hashchange", followAddress);

onChange(() => {
  const { moves, result } = position();
  const place = wasPlayed() ? `#${state.step}` : `#${state.step}:${encodeURIComponent(moves)}`;
  const hash = wasPlayed() && state.step === played.length - 1 ? "" : place;
  find("#position-link").setAttribute("value", link + hash);
  find("#transcript").setAttribute("value", transcript());
  find("#play-from").setAttribute("href", address(`/?${queryFor(moves)}#new-game`));
  find("#play-from").hidden = !!result;
  // Browsers limit how often a page may change its address, and a held key steps faster than that.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", location.pathname + location.search + hash), 300);
});

find("#picture").onclick = () =>
  import("./picture.js")
    .then(({ savePicture }) => savePicture(find(".board"), `${position().game}-${state.step}.png`))
    .catch(() => notify(t("study.no_picture")));
