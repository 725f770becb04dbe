package room_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/banmen/banmen/hub/room"
)

func newFixture(t *testing.T, settings room.Settings) *scene {
	s := newScene(t, othello, friends, settings)
	s.Maker, s.Fixture = "", &room.Fixture{Event: "event"}
	return s
}

func (s *scene) pause(paused bool) error {
	return s.try(room.Command{Action: room.Direct, Direction: &room.Direction{Paused: paused, Seats: s.Seats}})
}

func TestAnEventsGameCannotBeAbortedOrPlayedAgain(t *testing.T) {
	s := newFixture(t, blitz)
	s.refuse("first", room.Abort, "", room.ErrEventGame)
	if !s.Serious() {
		t.Error("a game in progress is not serious")
	}
	s.do("first", room.Resign, "")
	s.refuse("first", room.Propose, room.Rematch, room.ErrEventGame)
	if s.Serious() {
		t.Error("a finished game is serious")
	}
}

func TestOnlyAnEventsRoomTakesOrders(t *testing.T) {
	for _, order := range []room.Action{room.Direct, room.Adjudicate, room.Count} {
		newScene(t, othello, friends, blitz).refuse("first", order, "", room.ErrUnknownAction)
	}
}

func TestNeverMovingLosesAnEventsGame(t *testing.T) {
	for limit, settings := range map[room.Millis]room.Settings{room.Minute: blitz, room.MoveLimit: {}} {
		s := newFixture(t, settings)
		s.play("f5", limit-1)
		s.now += limit - 1
		s.refuse("", room.Flag, "", room.ErrTimeRemains)
		s.now++
		s.do("", room.Flag, "")
		s.expectResult(room.ByTime, [2]int{2, 0})
	}
}

func TestTheBellSharesTheEmptySquaresAndKeepsTheLead(t *testing.T) {
	for moves, want := range map[string][2]int{"": {32, 32}, "f5": {34, 30}, "f5f6e6f4": {31, 33}} {
		s := newFixture(t, blitz)
		s.play(moves, 0)
		s.do("", room.Count, "")
		if *s.Result.Score != want || s.Result.Reason != room.ByAdjudication || (s.Result.Winner == nil) != (want[0] == want[1]) {
			t.Errorf("%q at the bell is %+v with %v", moves, s.Result, *s.Result.Score)
		}
		s.refuse("", room.Count, "", room.ErrGameOver)
	}
}

func TestAPauseCostsNoTimeAndOnlyAPauseHoldsAGameUp(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := newFixture(t, rapid.SampledFrom([]room.Settings{blitz, {}}).Draw(r, "settings"))
		for range 30 {
			if s.Status() == room.Over {
				return
			}
			if _, timed := s.Deadline(0); timed == s.Paused() || s.Restless() != timed {
				r.Fatalf("paused is %t, with a deadline %t", s.Paused(), timed)
			}
			before := s.ClockAt(s.now)
			s.now += room.Millis(rapid.IntRange(0, 2000).Draw(r, "wait"))
			later := s.ClockAt(s.now)
			if s.Paused() && later != before {
				r.Fatalf("a pause took the clocks from %v to %v", before, later)
			}
			if rapid.Bool().Draw(r, "order") {
				if err := s.pause(rapid.Bool().Draw(r, "paused")); err != nil || s.ClockAt(s.now) != later {
					r.Fatalf("an order took the clocks from %v to %v: %v", later, s.ClockAt(s.now), err)
				}
			} else if err := s.try(room.Command{Action: room.Move, Player: s.Seats[s.Turn()], Move: s.History.Game().Legal()[0]}); (err != nil) != s.Paused() {
				r.Fatalf("paused is %t, and a move gave %v", s.Paused(), err)
			}
		}
	})
}
