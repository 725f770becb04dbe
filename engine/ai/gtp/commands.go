package gtp

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

func (s *session) commands(version string) commands {
	says := func(answer string) command {
		return command{0, func([]string) (string, error) { return answer, nil }}
	}
	all := commands{
		"protocol_version": says("2"),
		"name":             says("Banmen"),
		"version":          says(version),
		"list_games":       says("Othello"),
		"set_game":         {1, setGame},
		"komi":             {1, komi},
		"boardsize":        {1, s.boardSize},
		"clear_board":      {0, s.clear},
		"play":             {2, s.play},
		"genmove":          {1, s.generate},
		"reg_genmove":      {1, s.suggest},
		"undo":             {0, s.undo},
		"time_settings":    {3, s.timeSettings},
		"time_left":        {3, s.timeLeft},
		"final_score":      {0, s.finalScore},
		"showboard":        {0, s.showBoard},
		"quit":             {0, func([]string) (string, error) { s.done = true; return "", nil }},
	}
	all["known_command"] = command{1, func(name []string) (string, error) {
		return strconv.FormatBool(all[name[0]].run != nil), nil
	}}
	all["list_commands"] = command{0, func([]string) (string, error) {
		return strings.Join(slices.Sorted(maps.Keys(all)), "\n"), nil
	}}
	return all
}

func setGame(name []string) (string, error) {
	if name[0] != "othello" && name[0] != "reversi" {
		return "", errOtherGames
	}
	return "", nil
}

// komi is accepted because every controller sends it. The best move is the same with any.
func komi(points []string) (string, error) {
	if _, err := strconv.ParseFloat(points[0], 64); err != nil {
		return "", errSyntax
	}
	return "", nil
}

func (s *session) boardSize(size []string) (string, error) {
	if size[0] != "8" {
		return "", errSize
	}
	return s.clear(nil)
}

func (s *session) finalScore([]string) (string, error) {
	outcome := s.history.Game().Outcome()
	switch {
	case outcome == nil:
		return "", errNoScore
	case outcome.Winner == nil:
		return "0", nil
	}
	winner := *outcome.Winner
	return fmt.Sprintf("%s+%d", s.history.Rules().Marks[winner], outcome.Score[winner]-outcome.Score[winner.Other()]), nil
}

func (s *session) showBoard([]string) (string, error) {
	game := s.history.Game()
	rows := []string{colours[game.Turn()] + " to move", "  a b c d e f g h"}
	if game.Outcome() != nil {
		rows[0] = "game over"
	}
	squares := strings.Split(strings.NewReplacer("B", "X", "W", "O").Replace(game.Board()), "")
	for row := range 8 {
		rows = append(rows, fmt.Sprintf("%d %s", row+1, strings.Join(squares[8*row:8*row+8], " ")))
	}
	return strings.Join(rows, "\n"), nil
}
