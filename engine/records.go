package engine

import (
	"io"
	"iter"
	"time"
)

// Records reads and writes the files in which one kind of game is kept and exchanged. It is safe for concurrent use.
type Records interface {
	// Formats lists what Write can write, the plainest first.
	Formats() []RecordFormat
	// Read yields each game of a file in any supported format, in constant memory. A bad game is a problem that names
	// it, and the games after it still follow. Input without any game is a problem too, so Read yields at least once.
	// Any other error is the reader's own, and is the last.
	Read(file io.Reader) iter.Seq2[Record, error]
	// Write writes one game in the format with this name. Several in a row make a file of many games.
	Write(file io.Writer, format string, record Record) error
}

// RecordFormat is a way of writing games down.
type RecordFormat struct {
	// Name is in lower case, such as "sgf".
	Name string
	// Extension ends a file's name, dot included.
	Extension string
}

// Record is a game and what is known about it. Only History is required.
type Record struct {
	History History
	// Names are the players', by side.
	Names [2]string
	// Ending is nil for a game without a result. Where History is over by the rules, the board decides instead.
	Ending *Ending
	Event  string
	// Date is the day of the game, or zero. With YearOnly, its month and day mean nothing.
	Date     time.Time
	YearOnly bool
}

// Ending is how a recorded game ended.
type Ending struct {
	// Winner is nil for a draw or an abort.
	Winner *Side
	// Reason is one of the EndedBy constants, or empty when a file gives a result without saying why.
	Reason string
	// Score is nil unless the game was counted.
	Score *[2]int
}

// Why a game ended, in the words of the socket's protocol.
const (
	EndedByRules        = "rules"
	EndedByResignation  = "resignation"
	EndedByTime         = "time"
	EndedByAgreement    = "agreement"
	EndedByAbandonment  = "abandonment"
	EndedByAdjudication = "adjudication"
	EndedByAbort        = "aborted"
)

// Result is the board's verdict if the game is over by the rules, and otherwise the record's own Ending.
func (r Record) Result() *Ending {
	if outcome := r.History.Game().Outcome(); outcome != nil {
		return &Ending{Winner: outcome.Winner, Reason: EndedByRules, Score: outcome.Score}
	}
	return r.Ending
}

// Played is Replay for a caller that has just played the moves by these rules itself, and reached game.
// It checks nothing. movers has a byte for each move: the side that made it.
func (r *Rules) Played(game Game, transcript, movers string) History {
	return History{rules: r, game: game, transcript: transcript, movers: movers}
}
