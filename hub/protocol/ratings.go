package protocol

import (
	"fmt"
	"strconv"
)

// Rating is a player's rating at one game, as people see it.
type Rating struct {
	Value int `json:"value"`
	// Provisional says that it rests on few games, or on old ones.
	Provisional bool `json:"provisional,omitempty"`
	// Gain, once a room's game is over, is what that game added to Value. It is negative for a loss.
	Gain *int `json:"gain,omitempty"`
}

// String is the rating as players write it, such as "1662? +162": provisional, and just gained.
func (r Rating) String() string {
	text := strconv.Itoa(r.Value)
	if r.Provisional {
		text += "?"
	}
	if r.Gain != nil {
		text += fmt.Sprintf(" %+d", *r.Gain)
	}
	return text
}

// Leaderboard is the reply to GET /api/leaderboard: the best settled ratings, then the best provisional ones.
type Leaderboard struct {
	Leaders []Leader `json:"leaders"`
}

// Leader is a line of a Leaderboard.
type Leader struct {
	Player Player `json:"player"`
	Rating Rating `json:"rating"`
	Games  int    `json:"games"`
}

// Profile is the reply to GET /api/players/ID. It names no game, opponent or time of day.
type Profile struct {
	Player Player `json:"player"`
	// Ratings has the games that they have played rated.
	Ratings []Progress `json:"ratings"`
}

// Progress is a rating and how it came about.
type Progress struct {
	Game   string `json:"game"`
	Rating Rating `json:"rating"`
	Games  int    `json:"games"`
	// Days has the rating at the end of each day with a rated game, oldest first.
	Days []RatedDay `json:"days"`
}

// RatedDay is a point of a rating graph.
type RatedDay struct {
	// Date is in UTC, such as "2027-01-31".
	Date   string `json:"date"`
	Rating int    `json:"rating"`
}
