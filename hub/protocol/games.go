package protocol

import (
	"time"

	"github.com/banmen/banmen/hub/room"
)

// Game is a finished game, and the reply to GET /api/games/ID. Nothing in it leads to its room.
type Game struct {
	ID string `json:"id"`
	// URL is its replay page.
	URL  string `json:"url"`
	Game string `json:"game"`
	// Variant names a game with a handicap wherever its moves are replayed.
	Variant string    `json:"variant,omitempty"`
	Players [2]Player `json:"players"`
	Moves   string    `json:"moves"`
	// Opening counts the first moves that were given, not played.
	Opening int         `json:"opening,omitempty"`
	Result  room.Result `json:"result"`
	// Public says that its room was.
	Public bool      `json:"public"`
	Ended  time.Time `json:"ended"`
}

// Games is the reply to GET /api/me/games: a page of the caller's games, the latest first. The query may have game,
// opponent (a player's id), result (won, drawn or lost), limit and after.
type Games struct {
	Games []Game `json:"games"`
	// Next is the "after" that gives the following page, if there is one.
	Next string `json:"next,omitempty"`
}

// Records is the reply to POST /api/records, whose body is a file of games as it is. The query may name the game.
type Records struct {
	// Records has an entry for each game of the file, in order.
	Records []Record `json:"records"`
	// Truncated says that the file has more games than one reply lists.
	Truncated bool `json:"truncated,omitempty"`
}

// Record is one game of a file, or with only Error, the reason why it could not be read.
type Record struct {
	// URL is its replay page. The address holds the whole game, and nothing is stored.
	URL     string    `json:"url,omitempty"`
	Game    string    `json:"game,omitempty"`
	Variant string    `json:"variant,omitempty"`
	Moves   string    `json:"moves,omitempty"`
	Names   [2]string `json:"names,omitzero"`
	// Result is nil for an unfinished game. Its reason is empty if the file gives none.
	Result *room.Result `json:"result,omitempty"`
	Event  string       `json:"event,omitempty"`
	// Date is a day, such as 2024-05-31, or a year.
	Date  string `json:"date,omitempty"`
	Error *Error `json:"error,omitempty"`
}
