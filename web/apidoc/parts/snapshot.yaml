schemas:
  Side: {type: integer, enum: [0, 1], description: "0 is O, or black."}
  SideOrNobody: {type: [integer, "null"], enum: [0, 1, null]}
  Pair: {type: array, items: {type: number}, minItems: 2, maxItems: 2, description: For side 0 and side 1.}
  Proposal: {type: string, enum: [takeback, draw, rematch]}
  TimeControl:
    type: object
    required: [initial]
    description: In whole seconds.
    properties:
      initial: {type: integer, minimum: 1, maximum: 604800}
      increment: {type: integer, minimum: 0, maximum: 86400}
  Result:
    type: object
    required: [winner, reason]
    properties:
      winner: {$ref: "#/components/schemas/SideOrNobody", description: Null for a draw or an abort.}
      reason: {type: string, enum: [rules, resignation, time, agreement, abandonment, adjudication, aborted]}
      score: {$ref: "#/components/schemas/Pair", description: "The tournament score, when the rules ended a game that has one."}
      squares: {type: array, items: {type: string}, description: "Those that decided the game, such as the winning line."}
  Player:
    type: object
    required: [id, name]
    properties: &player
      id: {type: string}
      name: {type: string}
      bot: {type: boolean}
      claimed: {type: boolean, description: "The name is theirs alone, and they have a profile."}
      computer: {type: integer, description: The level of the built-in computer player.}
  Occupant:
    type: [object, "null"]
    description: Null for a free seat.
    required: [id, name, online]
    properties:
      <<: *player
      online: {type: boolean}
      rating: {$ref: "#/components/schemas/Rating", description: In a rated room.}
      claimIn: {type: integer, minimum: 0, description: Milliseconds until the opponent may claim the game from this absent player.}
  Position:
    type: object
    required: [game, width, height, board, turn, legal, moves, sheet]
    properties: &position
      game: {type: string}
      variant: {type: string, description: "Stands in for game when the start is not the usual one, as with a handicap."}
      width: {type: integer}
      height: {type: integer}
      board: {type: string, description: "One character per square, row by row from a1. A dot is empty."}
      turn: {$ref: "#/components/schemas/Side"}
      legal: {type: array, items: {type: string}}
      moves: {type: string, description: "The transcript, without passes."}
      sheet: {type: string, description: "The moves with spaces between, in strict turns from side 0, with - for a pass."}
      counts: {$ref: "#/components/schemas/Pair", description: Discs on the board.}
      result: {$ref: "#/components/schemas/Result"}
  Snapshot:
    type: object
    required: [type, rev, status, game, width, height, board, turn, legal, moves, sheet, players, spectators, number, series]
    properties:
      type: {const: snapshot}
      rev: {type: integer, minimum: 0, description: "Counts moves, takebacks and new games in this room."}
      status: {type: string, enum: [waiting, playing, over]}
      <<: *position
      players: {type: array, items: {$ref: "#/components/schemas/Occupant"}, minItems: 2, maxItems: 2}
      spectators: {type: integer, minimum: 0}
      number: {type: integer, minimum: 1, description: Counts the room's games.}
      series: {$ref: "#/components/schemas/Pair", description: "The running score, by the sides of this game."}
      offer:
        type: object
        required: [what, by]
        properties:
          what: {$ref: "#/components/schemas/Proposal"}
          by: {$ref: "#/components/schemas/Side"}
      underway: {type: boolean, description: "Each side has moved, so clocks run and the game cannot be aborted."}
      clock: {$ref: "#/components/schemas/Pair", description: Milliseconds left when the snapshot was made.}
      timeControl: {$ref: "#/components/schemas/TimeControl"}
      noTakebacks: {type: boolean}
      public: {type: boolean}
      opening: {type: integer, description: "How many of the first moves were given, not played."}
      drawnBy: {type: string, description: The option that draws those moves at random.}
      rated: {type: boolean}
      event: {$ref: "#/components/schemas/EventGame"}
      canRedo: {type: boolean}
      replay: {type: string, description: "The finished game's id, for /g/ID and /api/games/ID."}
  Listing:
    type: object
    required: [room, snapshot]
    properties:
      room: {type: string}
      snapshot: {$ref: "#/components/schemas/Snapshot"}
