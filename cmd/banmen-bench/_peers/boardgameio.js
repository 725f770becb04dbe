import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { actions, start } from "./rules.js";

/** @type {import("boardgame.io").Game<import("./rules.js").State>} */
const game = {
  name: "tictactoe",
  setup: start,
  // The rules keep the turn, since either player may offer a rematch.
  turn: { activePlayers: ActivePlayers.ALL },
  disableUndo: true,
  moves: Object.fromEntries(
    Object.entries(actions).map(([name, act]) => [
      name,
      ({ G, playerID }, square) => (act(G, Number(playerID), square) ? undefined : INVALID_MOVE),
    ]),
  ),
};

// The port goes straight to Node's listen, which also takes a host this way.
const { appServer } = await Server({ games: [game], origins: [] }).run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
