import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { actions, start } from "./rules.js";

const State = schema(
  {
    board: t.array("uint8"),
    first: t.int8(),
    turn: t.int8(),
    over: t.boolean(),
    winner: t.int8(),
    offer: t.int8(),
  },
  "State",
);

class TicTacToe extends Room {
  state = new State(start());
  /** @type {string[]} */
  seats = [];

  onCreate() {
    // Each action sends its own patch. Turning the timer off would start a faster one, for the room's clock.
    this.patchRate = 3_600_000;
    for (const [name, act] of Object.entries(actions)) {
      this.onMessage(name, (client, square) => {
        const player = this.seats.indexOf(client.sessionId);
        if (player >= 0 && act(this.state, player, square)) this.broadcastPatch();
        else client.send("refused");
      });
    }
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    if (this.seats.length < 2) this.seats.push(client.sessionId);
  }
}

// It pings as seldom as Banmen does.
const transport = new WebSocketTransport({ pingInterval: 10_000 });
const server = new Server({ transport, greet: false });
server.define("tictactoe", TicTacToe);
await server.listen(0, "127.0.0.1");
const address = /** @type {{ port: number }} */ (transport.server?.address());
console.log(`http://127.0.0.1:${address.port}`);
