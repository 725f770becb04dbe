// The live lobby: open seats, bots that wait for a challenge, and public games in progress.
import { paint } from "../board.js";
import { address, find, findAll, make, t } from "../page.js";
import { describeRating } from "../rating.js";

/** @import { Occupant, Snapshot } from "../protocol.js" */
/** @typedef {{room: string, snapshot: Snapshot}} Listing */
/** @typedef {{player: Occupant, game: string}} Host */

const { viewer } = find("#lobby").dataset;

const template = (/** @type {string} */ id) => /** @type {HTMLTemplateElement} */ (document.getElementById(id));

const copyOf = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (template(id).content.children[0].cloneNode(true));

/** @param {Occupant} player */
function nameOf({ name, computer, bot, rating }) {
  const line = make("b", make("bdi", computer ? t("player.computer", { Level: computer }) : name));
  if (rating) line.append(" ", make("small", describeRating(rating)));
  if (bot) line.prepend(make("mark", t("table.bot")), " ");
  return line;
}

/**
 * @param {string} game
 * @param {Snapshot["timeControl"]} [clock]
 */
function terms(game, clock) {
  const seconds = clock && clock.initial % 60 ? `:${`${clock.initial % 60}`.padStart(2, "0")}` : "";
  const time = clock ? ` ${Math.floor(clock.initial / 60)}${seconds}+${clock.increment}` : "";
  return make("small", template(`tile-${game}`).dataset.name + time);
}

/**
 * Gives a tile's one control the tile's words as its description.
 * @param {HTMLElement} tile
 * @param {Node[]} words
 */
function describe(tile, words) {
  find(".words", tile).replaceChildren(...words);
  find(".words", tile).id = `words-${tile.dataset.key}`;
  find(".whole-tile", tile).setAttribute("aria-describedby", `words-${tile.dataset.key}`);
}

/**
 * @param {HTMLElement} tile
 * @param {Listing} listing
 */
function fillRoom(tile, { room, snapshot }) {
  const players = snapshot.players.filter((player) => !!player);
  const link = /** @type {HTMLAnchorElement} */ (find("a", tile) ?? tile.appendChild(make("a")));
  const verb = snapshot.status === "waiting" ? t("lobby.join") : t("lobby.watch");
  link.className = "button whole-tile";
  link.href = address(`/r/${room}`);
  link.textContent = players.some(({ id }) => id === viewer) ? t("lobby.yours") : verb;
  const names = players.length ? players.map(nameOf) : [make("b", t("table.free_seat"))];
  const fairness = [
    snapshot.rated && t("lobby.rated"),
    snapshot.variant && t("lobby.handicap"),
    snapshot.drawnBy && t("lobby.random_opening"),
  ].filter(Boolean);
  const notes = fairness.length ? [make("small", fairness.join(" · "))] : [];
  describe(tile, [...names, terms(snapshot.game, snapshot.timeControl), ...notes]);
  paint(find(".board", tile), snapshot);
}

/**
 * @param {HTMLElement} tile
 * @param {Host} host
 */
function fillHost(tile, { player, game }) {
  const form = find("form", tile) ?? tile.appendChild(copyOf("challenge"));
  find("[name=game]", form).setAttribute("value", game);
  find("[name=bot]", form).setAttribute("value", player.id);
  describe(tile, [nameOf(player), terms(game)]);
}

/**
 * Tiles keep their nodes and their places, so that nothing moves from under a finger or loses the focus.
 * @template Item
 * @param {string} id
 * @param {Item[]} items
 * @param {(item: Item) => [game: string, key: string]} identify
 * @param {(tile: HTMLElement, item: Item) => void} fill
 */
function showList(id, items, identify, fill) {
  const section = find(`#${id}`);
  const stale = new Map(findAll("li", section).map((tile) => [tile.dataset.key, tile]));
  for (const item of items) {
    const [game] = identify(item);
    const key = identify(item).join("-");
    const tile = stale.get(key) ?? find("ul", section).appendChild(copyOf(`tile-${game}`));
    stale.delete(key);
    tile.dataset.key = key;
    fill(tile, item);
  }
  for (const tile of stale.values()) tile.remove();
  section.hidden = !items.length;
}

/** @param {{open: Listing[], live: Listing[], bots: Host[]}} lobby */
export function showLobby({ open, live, bots }) {
  showList("open", open, ({ snapshot, room }) => [snapshot.game, room], fillRoom);
  showList("live", live, ({ snapshot, room }) => [snapshot.game, room], fillRoom);
  showList("bots", bots, ({ game, player }) => [game, player.id], fillHost);
  find("#lobby-empty").hidden = open.length + live.length + bots.length > 0;
}
