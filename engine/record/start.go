package record

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
)

// start is a position that games can begin from, as each format writes it.
type start struct {
	// variant is the rules' name for it, which is empty for the standard start.
	variant       string
	position      reversi.Position
	discs         [2]uint64
	ggf, sgf, fen string
}

var (
	starts   = listStarts(reversi.Rules())
	standard = starts[0]
)

func listStarts(rules *engine.Rules) []*start {
	list := []*start{describeStart(rules)}
	for variant := range rules.Variants {
		list = append(list, describeStart(variant))
	}
	return list
}

var emptyRun = regexp.MustCompile(`\.+`)

func describeStart(rules *engine.Rules) *start {
	s := &start{variant: rules.Variant(), position: rules.Start.(reversi.Position)}
	turn := s.position.Turn()
	s.discs[turn], s.discs[turn.Other()] = s.position.Bits().Own, s.position.Bits().Opp

	var rows []string
	for row := range slices.Chunk([]byte(s.position.Board()), boardSize) {
		rows = append(rows, string(row))
	}
	mover := rules.Marks[turn]
	s.ggf = "8 " + strings.NewReplacer("B", "*", "W", "O", ".", "-").Replace(strings.Join(rows, " ")+" "+mover)
	points := func(side engine.Side) string { return strings.Join(reversi.Grid.SquareNames(s.discs[side]), "][") }
	s.sgf = fmt.Sprintf("AB[%s]AW[%s]PL[%s]", points(reversi.Black), points(reversi.White), mover)

	slices.Reverse(rows)
	pawns := strings.NewReplacer("B", "p", "W", "P").Replace(strings.Join(rows, "/"))
	s.fen = emptyRun.ReplaceAllStringFunc(pawns, func(run string) string { return strconv.Itoa(len(run)) }) + " " + strings.ToLower(mover)
	return s
}

// findStart is nil if no start fits.
func findStart(fits func(*start) bool) *start {
	if index := slices.IndexFunc(starts, fits); index >= 0 {
		return starts[index]
	}
	return nil
}

func startOf(history engine.History) *start {
	return findStart(func(s *start) bool { return s.position == history.Rules().Start })
}

// turns yields a game's moves and passes with their places on the score sheet, where black has the even ones.
// A handicap game begins at place 1.
func turns(history engine.History, pass string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for place, move := range history.Sheet() {
			if move == engine.Pass {
				move = pass
			}
			if (place > 0 || move != pass) && !yield(place, move) {
				return
			}
		}
	}
}
