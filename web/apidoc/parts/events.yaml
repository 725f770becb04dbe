paths:
  /api/me/events:
    get:
      operationId: listMyEvents
      summary: The events that the caller has made or entered
      responses:
        "200":
          description: The most recently active come first.
          content:
            application/json:
              schema:
                type: object
                required: [events]
                properties:
                  events:
                    type: array
                    items: {type: object, required: [id, name, active], properties: {id: {type: string}, name: {type: string}, active: {type: string, format: date-time}}}
  /api/events:
    post:
      operationId: createEvent
      summary: Make a club event, with the caller as its organiser
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewEvent"}}}}
      responses:
        "201":
          description: The event. Its socket is at /e/ID/ws.
          content: {application/json: {schema: {type: object, required: [id, url], properties: {id: {type: string}, url: {type: string, description: Where people join.}}}}}
  /api/events/{id}:
    get:
      operationId: getEvent
      summary: An event with its standings
      security: []
      responses:
        "200": &event {description: The event as it is now., content: {application/json: {schema: {$ref: "#/components/schemas/Event"}}}}
    patch:
      operationId: adjustEvent
      summary: Pause the clocks, or change the chat, the door or the number of rounds; for organisers
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/EventSettings"}}}}
      responses: {"200": *event}
    delete:
      operationId: deleteEvent
      summary: Delete an event in which no game is open; for organisers
      responses:
        "200": {description: It is gone., content: {application/json: {schema: {type: object}}}}
  /api/events/{id}/entries:
    post:
      operationId: enterEvent
      summary: Enter the caller; doing so again changes nothing
      requestBody: {content: {application/json: {schema: {type: object, properties: {name: {type: string, description: "The caller's in this event, if not their own."}}}}}}
      responses:
        "201": {description: The entry., content: {application/json: {schema: {$ref: "#/components/schemas/Entrant"}}}}
  /api/events/{id}/entries/{player}:
    patch:
      operationId: changeEntry
      summary: Change an entry; for organisers, though entrants may rest or withdraw
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                status: {type: string, enum: [active, resting, withdrawn, removed]}
                name: {type: string}
                organiser: {type: boolean}
                giveTo: {type: string, description: An entrant who has not been paired yet and takes this one's place.}
      responses: {"200": *event}
  /api/events/{id}/names:
    post:
      operationId: enterNames
      summary: Enter people who have no phone; for organisers
      requestBody: {required: true, content: {application/json: {schema: {type: object, required: [names], properties: {names: {type: string, description: One on each line.}}}}}}
      responses: {"200": *event}
  /api/events/{id}/rounds:
    post:
      operationId: startRound
      summary: Pair the next round and seat its players; for organisers
      requestBody: {content: {application/json: {schema: {type: object, properties: {relax: {$ref: "#/components/schemas/Relax"}}}}}}
      responses:
        "201": {description: The round., content: {application/json: {schema: {$ref: "#/components/schemas/Round"}}}}
  /api/events/{id}/rounds/{round}/boards/{board}:
    put:
      operationId: setResult
      summary: Type in, forfeit or correct a result; for organisers
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                result: {type: string, enum: ["1-0", "0-1", draw, "0-0"]}
                discs: {$ref: "#/components/schemas/Pair"}
                forfeit: {type: boolean}
      responses: {"200": *event}
  /api/events/{id}/swaps:
    post:
      operationId: swapPlayers
      summary: Exchange two players whose games have not begun; for organisers
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [players], properties: {players: {$ref: "#/components/schemas/TwoPlayers"}, relax: {$ref: "#/components/schemas/Relax"}}}}}
      responses: {"200": *event}
  /api/events/{id}/bell:
    post:
      operationId: ringBell
      summary: End the round's open games; for organisers
      requestBody: {required: true, content: {application/json: {schema: {type: object, required: [score], properties: {score: {type: string, enum: [discs, draws]}}}}}}
      responses: {"200": *event}

schemas:
  Relax: {type: boolean, description: "Allows a second meeting, a second bye or unbalanced colours."}
  TwoPlayers: {type: array, items: {type: string}, minItems: 2, maxItems: 2}
  ChatRule: {type: string, enum: ["on", phrases, "off"]}
  EventSettings:
    type: object
    properties:
      rounds: {type: integer, minimum: 1}
      chat: {$ref: "#/components/schemas/ChatRule"}
      approval: {type: boolean, description: Those who enter wait to be admitted.}
      paused: {type: boolean}
  NewEvent:
    type: object
    required: [name, game]
    properties:
      name: {type: string, minLength: 1, maxLength: 80}
      game: {type: string, examples: [reversi, tictactoe]}
      system: {type: string, enum: [swiss, round-robin], default: swiss}
      rounds: {type: integer, default: 5, description: "From 1 to 30. A round robin ignores it."}
      double: {type: boolean, description: Each pair of a round robin meets twice.}
      clock: {$ref: "#/components/schemas/TimeControl"}
      takebacks: {type: boolean, default: false}
      moves: {type: string, description: A transcript that every game starts from.}
      options: {type: object, additionalProperties: {type: integer}, examples: [{opening: 8}]}
      chat: {$ref: "#/components/schemas/ChatRule"}
      approval: {type: boolean}
  Event:
    type: object
    required: [id, name, game, system, version, paused, chat, approval, round, rounds, finished, organisers, entrants, standings, history, corrections]
    properties:
      id: {type: string}
      name: {type: string}
      game: {type: string}
      system: {type: string, enum: [swiss, round-robin]}
      double: {type: boolean}
      code: {type: string, description: Finds the event from the home page.}
      version: {type: string, description: Differs after each change and each result.}
      clock: {$ref: "#/components/schemas/TimeControl"}
      paused: {type: boolean}
      chat: {$ref: "#/components/schemas/ChatRule"}
      approval: {type: boolean}
      round: {type: integer, description: The current round; 0 before the first.}
      rounds: {type: integer, description: How many are planned.}
      finished: {type: boolean}
      organisers: {type: array, items: {type: string}}
      entrants: {type: array, items: {$ref: "#/components/schemas/Entrant"}}
      standings: {type: array, items: {$ref: "#/components/schemas/EventStanding"}, description: Best first.}
      history: {type: array, items: {$ref: "#/components/schemas/Round"}}
      corrections:
        type: array
        items:
          type: object
          required: [round, board, from, to, by, at]
          properties:
            round: {type: integer}
            board: {type: integer}
            from: {$ref: "#/components/schemas/EventResult"}
            to: {$ref: "#/components/schemas/EventResult"}
            by: {type: string}
            at: {type: string, format: date-time}
  Entrant:
    type: object
    required: [player, status, name]
    properties: &entrant
      player: {type: string}
      status: {type: string, enum: [waiting, active, resting, withdrawn, removed]}
      name: {type: string, description: Empty once their data is deleted.}
  EventStanding:
    type: object
    required: [rank, player, status, name, points, tieBreaks]
    properties:
      <<: *entrant
      rank: {type: integer}
      points: {type: number}
      brightwell: {type: number, description: In Reversi.}
      discs: {type: number, description: In Reversi.}
      opponentPoints: {type: number, description: In tic-tac-toe.}
      tieBreaks:
        type: array
        items:
          type: object
          required: [name, value, terms]
          properties:
            name: {type: string}
            value: {type: number}
            terms:
              type: array
              description: Each round's share.
              items:
                type: object
                required: [round, discs, points, value]
                properties:
                  round: {type: integer}
                  discs: {type: integer}
                  points: {type: number, description: The opponent's.}
                  standIn: {type: boolean, description: "A bye or a withdrawn opponent, counted as a draw against one's own points."}
                  value: {type: number}
  Round:
    type: object
    required: [number, pairings, bye, byes]
    properties:
      number: {type: integer}
      pairings:
        type: array
        description: Board 1 first.
        items:
          type: object
          required: [players]
          properties:
            players: {$ref: "#/components/schemas/TwoPlayers", description: By side.}
            room: {type: string, description: "The invite, for its players and the organisers. A wooden board has none."}
            watch: {type: string}
            result: {$ref: "#/components/schemas/EventResult"}
      bye: {type: [string, "null"]}
      byes: {type: array, items: {type: string}}
  EventResult:
    type: object
    required: [points, discs, reason]
    properties:
      points: {$ref: "#/components/schemas/Pair"}
      discs: {$ref: "#/components/schemas/Pair"}
      reason: {type: string, enum: [rules, resignation, time, agreement, adjudication, forfeit, typed]}
  EventGame:
    type: object
    required: [paused, chat]
    description: What a club event adds to a room.
    properties:
      paused: {type: boolean, description: No clock runs and no move is taken.}
      chat: {$ref: "#/components/schemas/ChatRule"}
      moveIn: {type: integer, description: "Milliseconds left for this move, while no clock runs."}
  Place:
    type: object
    required: [type, room]
    description: Comes first on an event's socket, and again when it changes.
    properties:
      type: {const: place}
      room: {type: string, description: "Where the viewer has a game on, or empty."}
  EventNews:
    type: object
    required: [type, version, round, open]
    properties:
      type: {const: event}
      version: {type: string}
      round: {type: integer}
      open: {type: integer, description: The round's games without a result.}
      boards: {type: array, items: {type: object}, description: "With ?boards: the top boards, each a Position with its number."}
