package room_test

import (
	"testing"

	"github.com/banmen/banmen/hub/room"
)

func TestAGameCanBeAbortedUntilBothHaveMoved(t *testing.T) {
	s := newScene(t, ticTacToe, friends, room.Settings{})
	s.play("b2", 0)
	early := *s
	early.do("second", room.Abort, "")
	early.expectResult(room.Aborted, [2]int{})
	s.play("a1", 0)
	s.refuse("second", room.Abort, "", room.ErrTooLateToAbort)
}

func TestWhenAnAbsenceCanBeClaimed(t *testing.T) {
	for name, c := range map[string]struct {
		settings        room.Settings
		maker, claimant string
		after           room.Millis
	}{
		"timed, on the absent side's turn": {room.Settings{TimeControl: &room.TimeControl{Initial: 600}}, "first", "second", room.Minute},
		"timed, on one's own turn":         {room.Settings{TimeControl: &room.TimeControl{Initial: 600}}, "first", "first", room.Minute},
		"untimed between strangers":        {room.Settings{}, "", "second", 10 * room.Minute},
		"untimed between friends":          {room.Settings{Public: true}, "first", "second", 30 * room.Day},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, ticTacToe, friends, c.settings)
			s.Maker = c.maker
			s.play("b2a1", 0)
			side, _ := s.SideOf(c.claimant)
			claim := room.Command{Player: c.claimant, Action: room.Claim}
			claim.AwaySince[side.Other()] = new(room.Millis(0))

			if s.now = c.after - 1; s.try(claim) == nil {
				t.Fatal("claimed too soon")
			}
			s.now++
			s.refuse(c.claimant, room.Claim, "", room.ErrCannotClaim) // With the opponent back.
			if err := s.try(claim); err != nil || *s.Result.Winner != side || s.Result.Reason != room.ByAbandonment {
				t.Errorf("got %v, %+v", err, s.Result)
			}
		})
	}
}

func TestAnUntimedGameCannotBeClaimedOnOnesOwnTurn(t *testing.T) {
	s := newScene(t, ticTacToe, friends, room.Settings{})
	s.play("b2a1", 0)
	s.now = 365 * room.Day
	if s.try(room.Command{Player: "first", Action: room.Claim, AwaySince: [2]*room.Millis{1: new(room.Millis(0))}}) == nil {
		t.Error("the side that kept the other waiting won")
	}
}

func TestOnlyTheMakerReinvitesAndOnlyBeforeTheFirstMove(t *testing.T) {
	s := newScene(t, ticTacToe, friends, room.Settings{})
	s.refuse("second", room.Reinvite, "", room.ErrCannotReinvite)
	s.do("first", room.Reinvite, "")
	if s.ID != "fresh" || s.WatchID != "watch" || s.Seats != [2]string{"first", ""} {
		t.Fatalf("after reinviting: %+v", s.State)
	}
	if s.try(room.Command{Player: "second", Action: room.Sit, Invite: "invite"}) == nil {
		t.Fatal("a sit that was on its way by the old invite got the seat")
	}
	s.do("third", room.Sit, "")
	s.play("b2", 0)
	s.refuse("first", room.Reinvite, "", room.ErrCannotReinvite)
}
