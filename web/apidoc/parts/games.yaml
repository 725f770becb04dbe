paths:
  /api/games/{id}:
    get:
      operationId: getGame
      summary: A finished game
      security: []
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, description: A snapshot's `replay`.}
      responses:
        "200": {description: Nothing in it leads to its room., content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}}
  /api/me/games:
    get:
      operationId: listMyGames
      summary: The caller's finished games, a page at a time
      parameters:
        - {name: game, in: query, schema: {type: string}}
        - {name: opponent, in: query, schema: {type: string}, description: A player's id.}
        - {name: result, in: query, schema: {type: string, enum: [won, drawn, lost]}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 20}}
        - {name: after, in: query, schema: {type: string}, description: The `next` of the page before.}
      responses:
        "200":
          description: The latest come first.
          content:
            application/json:
              schema:
                type: object
                required: [games]
                properties:
                  games: {type: array, items: {$ref: "#/components/schemas/Game"}}
                  next: {type: string, description: Left out on the last page.}
  /api/records:
    post:
      operationId: readRecords
      summary: Read a file of games, and store nothing
      description: If no game in the file can be read, it is refused with the first reason.
      security: []
      parameters:
        - {name: game, in: query, schema: {type: string}, description: "Left out, the first game that has file formats."}
      requestBody:
        required: true
        description: The file as it is, of at most 4 MiB.
        content: {application/octet-stream: {}}
      responses:
        "200":
          description: An entry for each of the first 1,000 games, in order.
          content:
            application/json:
              schema:
                type: object
                required: [records]
                properties:
                  records: {type: array, items: {$ref: "#/components/schemas/Record"}}
                  truncated: {type: boolean, description: The file has more games.}
schemas:
  Game:
    type: object
    required: [id, url, game, players, moves, result, public, ended]
    properties:
      id: {type: string}
      url: {type: string, description: Its replay page.}
      game: {type: string}
      variant: &variant {type: string, description: "With a handicap, the game to name wherever the moves are replayed."}
      players: {type: array, minItems: 2, maxItems: 2, items: {$ref: "#/components/schemas/Player"}}
      moves: {type: string}
      opening: {type: integer, description: "How many of the first moves were given, not played."}
      result: {$ref: "#/components/schemas/Result"}
      public: {type: boolean, description: Whether its room was.}
      ended: {type: string, format: date-time}
  Record:
    type: object
    description: A game, or with only `error`, why it could not be read.
    properties:
      url: {type: string, description: Its replay page. The address holds the whole game.}
      game: {type: string}
      variant: *variant
      moves: {type: string, description: Left out when there are none.}
      names: {type: array, minItems: 2, maxItems: 2, items: {type: string}}
      result:
        type: object
        description: Left out for an unfinished game. Where the board has a result, it is the board's.
        required: [winner, reason]
        properties:
          winner: {$ref: "#/components/schemas/SideOrNobody"}
          reason: {type: string, description: "As in a Result, or empty if the file gives none."}
          score: {$ref: "#/components/schemas/Pair"}
      event: {type: string}
      date: {type: string, description: "A day, such as 2024-05-31, or a year."}
      error: {$ref: "#/components/schemas/Refusal"}
