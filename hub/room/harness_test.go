package room_test

import (
	"cmp"
	"errors"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub/room"
)

var (
	ticTacToe = tictactoe.Rules()
	othello   = reversi.Rules()
	catalog   = engine.Catalog{ticTacToe, othello}

	friends   = [2]string{"first", "second"}
	oneDevice = [2]string{"first", "first"}
	blitz     = room.Settings{TimeControl: &room.TimeControl{Initial: 60, Increment: 5}}
)

const oWins = "b2a1c1b1a3"

// scene is a room that a test drives, with a clock that it moves by hand.
type scene struct {
	room.State
	t   *testing.T
	now room.Millis
}

func newScene(t *testing.T, rules *engine.Rules, seats [2]string, settings room.Settings) *scene {
	state := room.State{ID: "invite", WatchID: "watch", Maker: "first", Seats: seats, Settings: settings}
	return &scene{State: state.Begin(rules.Begin(), "game", 0), t: t}
}

func (s *scene) try(command room.Command) error {
	command.At, command.Rev, command.FreshID, command.Invite = s.now, s.Rev, "fresh", cmp.Or(command.Invite, s.ID)
	event, err := s.Decide(command)
	if err == nil {
		s.State, err = s.Apply(event)
	}
	return err
}

func (s *scene) do(player string, action room.Action, what room.Proposal) {
	s.t.Helper()
	if err := s.try(room.Command{Player: player, Action: action, What: what}); err != nil {
		s.t.Fatalf("%s by %s: %v", action, player, err)
	}
}

func (s *scene) refuse(player string, action room.Action, what room.Proposal, want error) {
	s.t.Helper()
	if err := s.try(room.Command{Player: player, Action: action, What: what}); !errors.Is(err, want) {
		s.t.Fatalf("%s by %s: got %v, want %v", action, player, err, want)
	}
}

// play makes moves as whoever has the turn, each after some thought.
func (s *scene) play(transcript string, thought room.Millis) {
	s.t.Helper()
	for _, move := range engine.SplitSquares(transcript) {
		s.now += thought
		if err := s.try(room.Command{Player: s.Seats[s.Turn()], Action: room.Move, Move: move}); err != nil {
			s.t.Fatalf("%s: %v", move, err)
		}
	}
}

func (s *scene) expectClocks(first, second room.Millis) {
	s.t.Helper()
	if got := s.ClockAt(s.now); got != [2]room.Millis{first, second} {
		s.t.Fatalf("clocks %v, want [%d %d]", got, first, second)
	}
}

func (s *scene) expectMoves(transcript string) {
	s.t.Helper()
	if got := s.History.Transcript(); got != transcript {
		s.t.Fatalf("moves %q, want %q", got, transcript)
	}
}

func (s *scene) expectResult(reason room.Reason, halfPoints [2]int) {
	s.t.Helper()
	if s.Result == nil || s.Result.Reason != reason || s.HalfPoints != halfPoints {
		s.t.Fatalf("result %+v with %v, want %s with %v", s.Result, s.HalfPoints, reason, halfPoints)
	}
}
