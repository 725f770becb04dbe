// Who sits at the table, their counts and their series, and how many watch.
import { address, find, findAll, t, write } from "../page.js";
import { describeRating } from "../rating.js";
import { onChange, state } from "./state.js";
import { sideName } from "./words.js";

/** @import { Occupant } from "../protocol.js" */

const seats = findAll(".seat");

/**
 * A name, and a note under it.
 * @param {Occupant | null} player
 * @param {number} side
 */
function describeSeat(player, side) {
  const { players, result, turn } = state.snapshot;
  if (!player) return [t("table.free_seat"), sideName(side)];
  if (player.id === players[1 - side]?.id) {
    // Two people at one device, each of whom may see only their own seat the right way up.
    const note = result ? result.winner === side && t("table.you_won") : turn === side && t("table.your_turn");
    return [sideName(side), (state.seat.both && note) || ""];
  }
  if (player.computer) return [t("player.machine"), t("player.level", { Level: player.computer })];
  const presence = !player.online ? t("table.away") : player.bot ? t("table.bot") : t("table.online");
  const note = side === state.seat.side ? t("table.you") : presence;
  return [player.name || t("player.deleted"), player.rating ? `${describeRating(player.rating)} · ${note}` : note];
}

onChange(() => {
  const { snapshot, past, seat } = state;
  const { status, turn, result, players, series, number, spectators } = snapshot;
  players.forEach((player, side) => {
    const [name, note] = describeSeat(player, side);
    const element = seats[side];
    const label = find(".name", element);
    write(label, name);
    if (player?.claimed) label.setAttribute("href", address(`/players/${player.id}`));
    else label.removeAttribute("href");
    write(find(".note", element), note);
    write(find(".count", element), `${(past ?? snapshot).counts?.[side] ?? ""}`);
    label.title = name;
    element.ariaCurrent = `${status === "playing" ? side === turn : side === result?.winner}`;
    element.dataset.presence = !player ? "free" : player.online || side === seat.side ? "here" : "away";
  });
  const facts = [
    number > 1 && t("table.series", { Number: number, Score: series.join("–").replace(/(\b0)?\.5/g, "½") }),
    spectators && t("table.watching", { Number: spectators }),
  ];
  write(find("#audience"), facts.filter(Boolean).join(" · "));
});
