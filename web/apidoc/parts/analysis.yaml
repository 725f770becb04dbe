paths:
  /api/positions:
    get:
      operationId: listPositions
      summary: The start, then the position after each move of a transcript
      security: []
      parameters:
        - &game {name: game, in: query, required: true, schema: {type: string}, description: A game or a variant.}
        - &moves {name: moves, in: query, schema: {type: string, maxLength: 2000}}
      responses:
        "200":
          description: One more position than there are moves.
          content:
            application/json:
              schema:
                type: object
                required: [positions]
                properties:
                  positions: {type: array, items: {$ref: "#/components/schemas/Position"}}
  /api/values:
    get:
      operationId: listValues
      summary: What the computer makes of every legal move after a transcript
      security: []
      parameters: [*game, *moves]
      responses:
        "200":
          description: The best comes first.
          content:
            application/json:
              schema:
                type: object
                required: [values]
                properties:
                  values:
                    type: array
                    items:
                      type: object
                      required: [move, score, exact]
                      properties:
                        move: {type: string}
                        score: {type: number, description: "The mover's final lead in discs; in a game without a score, 1, 0 or -1."}
                        exact: {type: boolean}
  /api/review:
    get:
      operationId: review
      summary: The computer's verdict on each move of a transcript, as it is worked out
      security: []
      parameters:
        - *game
        - *moves
        - {name: opening, in: query, schema: {type: integer}, description: "How many of the first moves were given, and are not judged."}
      responses:
        "200":
          description: A line for each move, then one with done. A reply without that was cut short.
          content: {application/x-ndjson: {schema: {$ref: "#/components/schemas/ReviewLine"}}}

schemas:
  ReviewLine:
    type: object
    properties:
      verdict:
        type: object
        required: [index, move, by, advantage, loss, exact]
        properties:
          index: {type: integer, description: "Counts from 0, without passes."}
          move: {type: string}
          by: {$ref: "#/components/schemas/Side"}
          advantage: {type: number, description: The lead of side 0 after the move.}
          loss: {type: number, minimum: 0, description: How much more the best move would have given.}
          grade: {type: string, enum: [inaccuracy, mistake, blunder]}
          better: {type: array, items: {type: string}, description: The best move and the play expected after it.}
          exact: {type: boolean}
          given: {type: boolean}
      done: {type: boolean}
      turningPoint: {type: integer, description: The index of the move where the game turned.}
