package room_test

import (
	"testing"

	"github.com/banmen/banmen/hub/room"
)

func TestADrawOfferOutlivesOnlyItsMakersMove(t *testing.T) {
	s := newScene(t, ticTacToe, friends, room.Settings{})
	s.do("first", room.Propose, room.Draw)
	s.refuse("first", room.Accept, room.Draw, room.ErrNoOffer)
	s.play("b2", 0)
	s.refuse("first", room.Propose, room.Takeback, room.ErrOfferStanding)
	s.play("a1", 0)
	s.refuse("second", room.Accept, room.Draw, room.ErrNoOffer)
}

func TestOffersOfADrawFromBothSidesAgree(t *testing.T) {
	s := newScene(t, ticTacToe, friends, room.Settings{})
	s.do("second", room.Propose, room.Draw)
	s.do("first", room.Propose, room.Draw)
	s.expectResult(room.ByAgreement, [2]int{1, 1})
}

func TestAnyMoveEndsATakebackOffer(t *testing.T) {
	for _, asker := range friends {
		s := newScene(t, ticTacToe, friends, room.Settings{})
		s.play("b2a1", 0)
		s.do(asker, room.Propose, room.Takeback)
		s.play("c1", 0)
		if s.Offer != nil {
			t.Errorf("%s's offer still stands", asker)
		}
	}
}

func TestATakebackNeedsAMoveOfOnesOwnAndARoomThatAllowsIt(t *testing.T) {
	s := newScene(t, ticTacToe, friends, room.Settings{})
	s.play("b2", 0)
	s.refuse("second", room.Propose, room.Takeback, room.ErrNothingToUndo)
	s.play(oWins[2:], 0)
	s.refuse("second", room.Propose, room.Takeback, room.ErrGameOver)

	strict := newScene(t, ticTacToe, friends, room.Settings{NoTakebacks: true})
	strict.play("b2", 0)
	strict.refuse("first", room.Propose, room.Takeback, room.ErrNoTakebacks)
}

func TestRepeatedOffersStopUntilTheirMakerMoves(t *testing.T) {
	s := newScene(t, ticTacToe, friends, room.Settings{})
	for _, answer := range []struct {
		by     string
		action room.Action
	}{{"second", room.Decline}, {"first", room.Withdraw}, {"second", room.Decline}} {
		s.do("first", room.Propose, room.Draw)
		s.do(answer.by, answer.action, room.Draw)
	}
	s.refuse("first", room.Propose, room.Draw, room.ErrTooManyOffers)
	s.play("b2", 0)
	s.do("first", room.Propose, room.Draw)
}

func TestARematchWaitsForTheEndAndResetsTheClocks(t *testing.T) {
	s := newScene(t, ticTacToe, friends, blitz)
	s.refuse("first", room.Propose, room.Rematch, room.ErrRematchTooSoon)
	s.play(oWins, room.Second)
	s.do("second", room.Propose, room.Rematch)
	s.do("first", room.Accept, room.Rematch)
	s.expectClocks(60_000, 60_000)
	if s.Seats != [2]string{"second", "first"} || s.HalfPoints != [2]int{0, 2} || s.GameID != "fresh" || s.Rev != 6 {
		t.Errorf("the rematch is %+v", s.State)
	}
}

func TestOneDeviceUndoesAndRedoesEvenTheLastMove(t *testing.T) {
	s := newScene(t, ticTacToe, oneDevice, room.Settings{})
	s.play(oWins, 0)
	s.do("first", room.Undo, "")
	s.do("first", room.Undo, "")
	if s.Status() != room.Playing || s.HalfPoints != [2]int{} {
		t.Fatalf("after undoing the win: %+v", s.State)
	}
	s.do("first", room.Redo, "")
	s.do("first", room.Redo, "")
	s.expectResult(room.ByRules, [2]int{2, 0})

	s.do("first", room.Undo, "")
	s.play("c3", 0)
	s.refuse("first", room.Redo, "", room.ErrNothingToRedo)
}

func TestTwoPeopleCannotUndoWithoutAsking(t *testing.T) {
	s := newScene(t, ticTacToe, friends, room.Settings{})
	s.play("b2", 0)
	s.refuse("first", room.Undo, "", room.ErrOneDeviceOnly)
}

func TestTheComputerGrantsAllButADraw(t *testing.T) {
	s := newScene(t, ticTacToe, [2]string{"first", room.Computer(2)}, room.Settings{})
	s.play("b2a1", 0)
	s.Rebuffs[0] = room.MaxRebuffs
	for what, want := range map[room.Proposal]room.Action{room.Draw: room.Decline, room.Takeback: room.Accept} {
		offered := *s
		offered.do("first", room.Propose, what)
		if answer, owed := offered.ComputerCommand(); !owed || answer.Action != want || offered.try(answer) != nil {
			t.Errorf("to a %s it answers %+v", what, answer)
		}
		if offered.Restless() {
			t.Errorf("after a %s it still owes something", what)
		}
	}
}
