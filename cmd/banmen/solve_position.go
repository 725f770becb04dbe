package main

import (
	"regexp"
	"strings"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/engine/record"
	"github.com/banmen/banmen/engine/reversi"
)

var (
	errNotOBF    = problem.New("bad_request.solve_obf", "An OBF position is 64 squares, each X, O or -, and then the side to move, X or O.")
	errManyGames = problem.New("bad_request.solve_many", "That is more than one game. Give each its own line.")

	// The scores that may follow a semicolon are ignored.
	obfPosition = regexp.MustCompile(`^([-XO]{64})\s*([XO])\s*(;|$)`)
	obfAttempt  = regexp.MustCompile(`^[-XO]{8}`)
	obfSpelling = strings.NewReplacer("*", "X", ".", "-")
)

// readPosition gives the board of an OBF position, or after a transcript, as the side to move sees it.
func readPosition(text string) (b reversi.Board, err error) {
	if obf := obfSpelling.Replace(strings.ToUpper(text)); obfAttempt.MatchString(obf) {
		return readOBF(obf)
	}
	games := 0
	for game, err := range (record.Reversi{Rules: reversi.Rules()}).Read(strings.NewReader(text)) {
		if err != nil {
			return b, err
		}
		if games++; games > 1 {
			return b, errManyGames
		}
		b = game.History.Game().(reversi.Position).Bits()
	}
	return b, nil
}

func readOBF(text string) (b reversi.Board, err error) {
	parts := obfPosition.FindStringSubmatch(text)
	if parts == nil {
		return b, errNotOBF
	}
	for square, disc := range []byte(parts[1]) {
		if disc == parts[2][0] {
			b.Own |= 1 << square
		} else if disc != '-' {
			b.Opp |= 1 << square
		}
	}
	return b, nil
}
