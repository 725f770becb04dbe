package engine

import (
	"fmt"
	"iter"
	"strings"
)

// History is a game from its start to some position. It is immutable.
type History struct {
	rules      *Rules
	game       Game
	transcript string
	// movers has a byte for each move: the side that made it.
	movers string
}

// Ply is one move, with the position that it led to.
type Ply struct {
	Move  string
	By    Side
	After Game
}

// MoveError says which move of a transcript was refused. It wraps the reason.
type MoveError struct {
	// Number counts from 1, without passes.
	Number int
	Move   string
	Err    error
}

func (e *MoveError) Error() string { return fmt.Sprintf("move %d: %v", e.Number, e.Err) }
func (e *MoveError) Unwrap() error { return e.Err }

// Begin is a game before its first move.
func (r *Rules) Begin() History { return History{rules: r, game: r.Start} }

// Replay plays a transcript from the start. A refusal is a *MoveError.
func (r *Rules) Replay(transcript string) (History, error) {
	moves := r.Split(transcript)
	game, movers := r.Start, make([]byte, len(moves))
	for i, move := range moves {
		movers[i] = byte(game.Turn())
		var err error
		if game, err = game.Play(move); err != nil {
			return History{}, &MoveError{Number: i + 1, Move: Excerpt(move), Err: err}
		}
	}
	return History{rules: r, game: game, transcript: transcript, movers: string(movers)}, nil
}

// Rules is the kind of game.
func (h History) Rules() *Rules { return h.rules }

// Game is the latest position.
func (h History) Game() Game { return h.game }

// Transcript is the moves joined, without passes.
func (h History) Transcript() string { return h.transcript }

// Moves is the transcript, split.
func (h History) Moves() []string { return h.rules.Split(h.transcript) }

// Len counts the moves.
func (h History) Len() int { return len(h.movers) }

// Mover is the side that made the move at an index, which counts from 0.
func (h History) Mover(index int) Side { return Side(h.movers[index]) }

// Play adds a move.
func (h History) Play(move string) (History, error) {
	next, err := h.game.Play(move)
	if err != nil {
		return h, err
	}
	mover := string(rune(h.game.Turn()))
	return History{rules: h.rules, game: next, transcript: h.transcript + move, movers: h.movers + mover}, nil
}

// Plies yields every move in order.
func (h History) Plies() iter.Seq[Ply] {
	return func(yield func(Ply) bool) {
		game := h.rules.Start
		for i, move := range h.Moves() {
			game, _ = game.Play(move) // Legal when it joined the history.
			if !yield(Ply{Move: move, By: h.Mover(i), After: game}) {
				return
			}
		}
	}
}

// Rewind keeps only the first count moves.
func (h History) Rewind(count int) History {
	game, end := h.rules.Start, 0
	for _, move := range h.Moves()[:count] {
		game, _ = game.Play(move) // Legal when it joined the history.
		end += len(move)
	}
	return History{rules: h.rules, game: game, transcript: h.transcript[:end], movers: h.movers[:count]}
}

// LastBy is the index of a side's latest move, or -1 if it has not moved.
func (h History) LastBy(side Side) int {
	index := h.Len() - 1
	for index >= 0 && h.Mover(index) != side {
		index--
	}
	return index
}

// Pass stands in a score sheet for a turn that the rules skipped.
const Pass = "-"

// Sheet is the moves as on a score sheet: the sides take strict turns from First, with Pass wherever one was skipped,
// including just now. It also begins with Pass when Second moves first, which is no pass to announce.
func (h History) Sheet() []string { return strings.Fields(h.SheetLine()) }

// SheetLine is the Sheet with spaces between.
func (h History) SheetLine() string {
	var line strings.Builder
	line.Grow(len(h.transcript) + h.Len() + 8)
	due := First
	write := func(move string) {
		line.WriteString(move)
		line.WriteByte(' ')
		due = due.Other()
	}
	for i, move := range h.Moves() {
		if h.Mover(i) != due {
			write(Pass)
		}
		write(move)
	}
	if h.game.Turn() != due && h.game.Outcome() == nil {
		write(Pass)
	}
	return strings.TrimSuffix(line.String(), " ")
}
