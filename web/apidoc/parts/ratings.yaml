paths:
  /api/leaderboard:
    get:
      operationId: getLeaderboard
      summary: The best players of a game
      security: []
      parameters:
        - {name: game, in: query, required: true, schema: {type: string}}
      responses:
        "200":
          description: Up to 100 settled ratings, then up to 100 provisional ones.
          content:
            application/json:
              schema:
                type: object
                required: [leaders]
                properties:
                  leaders:
                    type: array
                    items:
                      type: object
                      required: [player, rating, games]
                      properties:
                        player: {$ref: "#/components/schemas/Player"}
                        rating: {$ref: "#/components/schemas/Rating"}
                        games: {type: integer}
  /api/players/{id}:
    get:
      operationId: getProfile
      summary: The ratings of a claimed name
      security: []
      responses:
        "200":
          description: It names no game, opponent or time of day.
          content:
            application/json:
              schema:
                type: object
                required: [player, ratings]
                properties:
                  player: {$ref: "#/components/schemas/Player"}
                  ratings: {type: array, items: {$ref: "#/components/schemas/Progress"}}

schemas:
  Rating:
    type: object
    required: [value]
    properties:
      value: {type: integer}
      provisional: {type: boolean, description: "It rests on few games, or on old ones."}
      gain: {type: integer, description: "Once a room's game is over, what it added to value. Negative for a loss."}
  Progress:
    type: object
    required: [game, rating, games, days]
    properties:
      game: {type: string}
      rating: {$ref: "#/components/schemas/Rating"}
      games: {type: integer}
      days:
        type: array
        description: The rating at the end of each day (UTC) with a rated game, oldest first.
        items:
          type: object
          required: [date, rating]
          properties:
            date: {type: string, format: date}
            rating: {type: integer}
