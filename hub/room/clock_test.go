package room_test

import (
	"errors"
	"testing"

	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/hub/room"
)

func TestClocksStartOnceEachSideHasMoved(t *testing.T) {
	s := newScene(t, ticTacToe, friends, blitz)
	s.play("b2a1", 10*room.Minute)
	s.expectClocks(60_000, 60_000)
	s.play("c1", 2*room.Second)
	s.now += 700
	s.expectClocks(63_000, 59_300)
}

func TestAfterAPassTheSameClockRunsOn(t *testing.T) {
	s := newScene(t, othello, friends, blitz)
	s.play(enginetest.ReversiUntilPass, 0)
	s.now += 4 * room.Second
	s.expectClocks(75_000, 71_000)
}

func TestLagIsForgivenUpToABound(t *testing.T) {
	for lag, want := range map[room.Millis]room.Millis{-50: 64_000, 150: 64_150, 9000: 64_000 + room.MaxLagAllowance} {
		s := newScene(t, ticTacToe, friends, blitz)
		s.play("b2a1", 0)
		s.now += room.Second
		if err := s.try(room.Command{Player: "first", Action: room.Move, Move: "c1", Lag: lag}); err != nil {
			t.Fatal(err)
		}
		s.expectClocks(want, 60_000)
	}
}

func TestTheFlagFallsAtTheDeadlineAndNoSooner(t *testing.T) {
	s := newScene(t, ticTacToe, friends, blitz)
	s.play("b2a1", 0)
	flag := room.Command{Action: room.Flag, Lag: room.Minute}
	s.now = room.Minute + room.MaxLagAllowance - 1
	if err := s.try(flag); !errors.Is(err, room.ErrTimeRemains) {
		t.Fatalf("a moment early: %v", err)
	}
	s.now++
	if err := s.try(flag); err != nil {
		t.Fatal(err)
	}
	s.expectResult(room.ByTime, [2]int{0, 2})
	s.now += room.Minute
	s.expectClocks(0, 60_000)
}

func TestATakebackReturnsIncrementsButNotTimeSpent(t *testing.T) {
	s := newScene(t, ticTacToe, friends, blitz)
	s.play("b2a1c1b1", room.Second)
	s.do("first", room.Propose, room.Takeback)
	s.now += 2 * room.Second
	s.do("second", room.Accept, room.Takeback)
	s.expectMoves("b2a1")
	s.expectClocks(57_000, 59_000)
	if deadline, running := s.Deadline(0); !running || deadline != s.now+57_000 {
		t.Errorf("deadline %d, running %v", deadline, running)
	}
}

func TestATakebackNeverEmptiesAClock(t *testing.T) {
	s := newScene(t, ticTacToe, friends, room.Settings{TimeControl: &room.TimeControl{Initial: 2, Increment: 30}})
	s.play("b2a1c1b1", room.Second)
	s.now += 20 * room.Second
	s.do("first", room.Propose, room.Takeback)
	s.do("second", room.Accept, room.Takeback)
	s.expectClocks(1000, 1000)
}

func TestOnlySaneClocksAreValid(t *testing.T) {
	for control, valid := range map[room.TimeControl]bool{
		{Initial: 1}: true, {}: false, {Initial: 60, Increment: -1}: false, {Initial: room.MaxInitial + 1}: false,
	} {
		if err := control.Validate(); (err == nil) != valid {
			t.Errorf("%+v: %v", control, err)
		}
	}
}
