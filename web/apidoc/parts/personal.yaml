paths:
  /api/me:
    delete:
      operationId: deleteMe
      summary: Give up the caller's games in progress, delete their data, and end all their tokens
      requestBody:
        description: A claimed name needs its password.
        content: {application/json: {schema: {type: object, properties: {password: {type: string}}}}}
      responses:
        "204": {description: "Finished games stay for the opponents, with an empty name."}
  /api/me/data:
    get:
      operationId: downloadMe
      summary: Everything stored about the caller
      responses:
        "200":
          description: Besides rooms and games, there is a list of rows for each kind of thing that is stored, such as profile and chat.
          content:
            application/json:
              schema:
                type: object
                required: [rooms, games]
                additionalProperties: {type: array, items: {type: object}}
                properties:
                  rooms: {type: array, items: {$ref: "#/components/schemas/Listing"}}
                  games:
                    type: array
                    items:
                      type: object
                      required: [id, game, players, moves, result, public, ended_at]
                      properties:
                        id: {type: string}
                        game: {type: string}
                        players: {type: array, items: {$ref: "#/components/schemas/Player"}}
                        moves: {type: string}
                        result: {$ref: "#/components/schemas/Result"}
                        public: {type: boolean}
                        ended_at: {type: string, format: date-time}
