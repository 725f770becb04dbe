paths:
  /api/players:
    post:
      operationId: createPlayer
      summary: Make a player, and get the token that acts as them
      security: []
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewPlayer"}}}}
      responses:
        "201": {description: The token is shown only this once., content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}}
  /api/me:
    get:
      operationId: getMe
      summary: Who the caller is
      responses:
        "200": {description: The caller., content: {application/json: {schema: {$ref: "#/components/schemas/Player"}}}}
    put:
      operationId: renameMe
      summary: Change the caller's name
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewPlayer"}}}}
      responses:
        "200": {description: The caller., content: {application/json: {schema: {$ref: "#/components/schemas/Player"}}}}
  /api/me/rooms:
    get:
      operationId: listMyRooms
      summary: The caller's games in progress
      responses:
        "200":
          description: Those waiting for the caller's move come first.
          content:
            application/json:
              schema:
                type: object
                required: [rooms]
                properties:
                  rooms: {type: array, items: {$ref: "#/components/schemas/Listing"}}
  /api/lobby:
    get:
      operationId: getLobby
      summary: Public rooms, and bots that wait for a challenge
      security: []
      responses:
        "200": {description: The lobby., content: {application/json: {schema: {$ref: "#/components/schemas/Lobby"}}}}
  /api/rooms:
    post:
      operationId: createRoom
      summary: Make a room
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewRoom"}}}}
      responses:
        "201": {description: The room. Its socket is at /r/ID/ws., content: {application/json: {schema: {$ref: "#/components/schemas/RoomLinks"}}}}
  /api/rooms/{id}:
    get:
      operationId: getRoom
      summary: A room as it is now
      security: []
      responses:
        "200": {description: The snapshot., content: {application/json: {schema: {$ref: "#/components/schemas/Snapshot"}}}}
  /api/rooms/{id}/code:
    post:
      operationId: createRoomCode
      summary: Get a short code that can be typed on the home page
      security: []
      responses:
        "200":
          description: A code with at least 15 minutes left.
          content:
            application/json:
              schema:
                type: object
                required: [code, expiresIn]
                properties:
                  code: {type: string}
                  expiresIn: {type: integer, description: Seconds.}
  /api/rooms/{id}/invite:
    post:
      operationId: replaceInvite
      summary: Free the other seat and replace the invite; for the room's maker, before the first move
      responses:
        "200": {description: The new invite. The watch link stays., content: {application/json: {schema: {$ref: "#/components/schemas/RoomLinks"}}}}

schemas:
  Refusal:
    type: object
    required: [code, message]
    properties:
      code: {type: string, description: For programs.}
      message: {type: string, description: "For people, in the language of Accept-Language."}
      retryAfter: {type: integer, description: "Seconds to wait, where waiting helps. The Retry-After header says the same."}
  NewPlayer:
    type: object
    required: [name]
    properties:
      name: {type: string, minLength: 1, maxLength: 40}
      bot: {type: boolean, description: Marks a program. It is fixed when the player is made.}
  Credentials:
    type: object
    required: [id, token]
    properties:
      id: {type: string}
      token: {type: string}
  NewRoom:
    type: object
    required: [game]
    description: At most one of computer, opponent, both and seated may say who else sits down.
    properties:
      game: {type: string, examples: [reversi, tictactoe]}
      side: {$ref: "#/components/schemas/Side", description: The caller's. Random if left out except under a handicap.}
      clock: {$ref: "#/components/schemas/TimeControl"}
      takebacks: {type: boolean, default: true}
      public: {type: boolean, default: false, description: Lists the room in the lobby.}
      rated: {type: boolean, default: false, description: For two claimed names. It turns takebacks off.}
      moves: {type: string, description: A transcript that every game in the room starts from.}
      options: {type: object, additionalProperties: {type: integer}, description: The game's own options., examples: [{handicap: 2}, {opening: 8}]}
      computer: {type: integer, minimum: 1, description: The level of a computer opponent.}
      opponent: {type: string, description: The id of a bot that waits in the lobby.}
      both: {type: boolean, description: "Gives the caller both seats, for two players on one device."}
      seated: {type: boolean, default: true, description: False leaves both seats for other people.}
  RoomLinks:
    type: object
    required: [id, url, watchUrl]
    properties:
      id: {type: string}
      url: {type: string, description: The invite.}
      watchUrl: {type: string, description: "Shows the board, without seats or chat."}
