schemas:
  ServerMessage:
    oneOf:
      - $ref: "#/components/schemas/Seat"
      - $ref: "#/components/schemas/Snapshot"
      - $ref: "#/components/schemas/Chat"
      - $ref: "#/components/schemas/Error"
      - $ref: "#/components/schemas/Pong"
      - $ref: "#/components/schemas/Lobby"
      - $ref: "#/components/schemas/Seeking"
      - $ref: "#/components/schemas/Paired"
      - $ref: "#/components/schemas/Place"
      - $ref: "#/components/schemas/EventNews"
  Seat:
    type: object
    required: [type, side]
    properties:
      type: {const: seat}
      side: {$ref: "#/components/schemas/SideOrNobody", description: Null for a spectator.}
      both: {type: boolean, description: Two players on one device.}
  Chat:
    type: object
    required: [type, id, player, name, text]
    properties:
      type: {const: chat}
      id: {type: integer, description: Grows with each line. Recent lines come again on every new socket.}
      player: {type: string}
      name: {type: string}
      text: {type: string}
      phrase: {$ref: "#/components/schemas/Phrase"}
      spectator: {type: boolean}
  Phrase: {type: string, enum: [hello, good_luck, nice_move, oops, good_game, thanks]}
  Error:
    type: object
    required: [type, code, message, refused]
    properties:
      type: {const: error}
      code: {type: string}
      message: {type: string}
      retryAfter: {type: integer, description: "Seconds to wait, where waiting helps."}
      refused:
        type: object
        required: [type]
        properties:
          type: {type: string}
          rev: {type: integer}
  Pong:
    type: object
    required: [type]
    properties:
      type: {const: pong}
  Lobby:
    type: object
    required: [type, open, live, bots]
    properties:
      type: {const: lobby}
      open: {type: array, items: {$ref: "#/components/schemas/Listing"}}
      live: {type: array, items: {$ref: "#/components/schemas/Listing"}}
      bots:
        type: array
        items:
          type: object
          required: [player, game]
          properties:
            player: {$ref: "#/components/schemas/Player"}
            game: {type: string}
  Seeking:
    type: object
    required: [type, waiting]
    properties:
      type: {const: seeking}
      waiting: {type: boolean}
  Paired:
    type: object
    required: [type, room]
    properties:
      type: {const: paired}
      room: {type: string}

  ClientMessage:
    oneOf:
      - title: A message that needs nothing more
        type: object
        required: [type]
        properties:
          type: {enum: [sit, resign, abort, claim, ping, cancel]}
      - title: A move
        type: object
        required: [type, move, rev]
        properties:
          type: {const: move}
          move: {type: string}
          rev: {type: integer}
      - title: Undo or redo, on one device
        type: object
        required: [type, rev]
        properties:
          type: {enum: [undo, redo]}
          rev: {type: integer}
      - title: An offer, or an answer to one
        type: object
        required: [type, what]
        properties:
          type: {enum: [offer, accept, decline, withdraw]}
          what: {$ref: "#/components/schemas/Proposal"}
      - title: A line of chat
        type: object
        required: [type]
        anyOf: [{required: [text]}, {required: [phrase]}]
        properties:
          type: {const: chat}
          text: {type: string, minLength: 1, maxLength: 500}
          phrase: {$ref: "#/components/schemas/Phrase"}
      - title: Waiting for quick play
        type: object
        required: [type, game]
        properties:
          type: {const: seek}
          game: {type: string}
          clock: {$ref: "#/components/schemas/TimeControl"}
          bots: {type: boolean, description: Allows a bot as the opponent.}
          rated: {type: boolean, description: "Seeks a rated game, against a near rating."}
      - title: A bot waiting for challenges
        type: object
        required: [type, game]
        properties:
          type: {const: host}
          game: {type: string}
