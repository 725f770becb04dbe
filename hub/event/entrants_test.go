package event

import (
	"strconv"
	"testing"
)

func notBegun(string) bool { return false }

func TestARestLastsOneRound(t *testing.T) {
	s := night(t, Swiss, 5)
	must(t, s.SetStatus("0", "0", Resting))
	for _, plays := range []bool{false, true} {
		if must(t, s.StartRound(false)); s.Current().includes("0") != plays {
			t.Fatalf("round %d is %+v", len(s.Rounds), s.Current())
		}
		must(t, s.Ring(AsDraws))
	}
}

func TestWithdrawingForfeitsAnOpenGameButCannotMoveAFinalRanking(t *testing.T) {
	s := night(t, Swiss, 2)
	must(t, s.Adjust(Settings{Rounds: new(1)}))
	must(t, s.StartRound(false))
	players := s.Current().Pairings[0].Players
	must(t, s.SetStatus(players[0], players[0], Withdrawn))
	if result := *s.Current().Pairings[0].Result; result != (Result{[2]float64{0, 1}, [2]int{0, 64}, Forfeit}) {
		t.Errorf("the result is %+v", result)
	}
	refused(t, s.SetStatus(players[1], players[1], Withdrawn), ErrFinished)
	refused(t, s.Enter("late"), ErrFinished)
	must(t, s.Adjust(Settings{Rounds: new(2)}))
	must(t, s.Enter("late"))
}

func TestAfterTheirLastGameNobodyMovesTheTieBreaksByLeavingOrComingBack(t *testing.T) {
	s := night(t, Swiss, 4)
	must(t, s.Adjust(Settings{Rounds: new(1)}))
	must(t, s.StartRound(false))
	players := s.Current().Pairings[0].Players
	must(t, s.SetStatus(players[0], players[0], Withdrawn))
	refused(t, s.Enter(players[0]), ErrNoGamesLeft)
	refused(t, s.SetStatus(players[1], players[1], Withdrawn), ErrNoGamesLeft)
	if must(t, s.Leave(players[1])); s.StatusOf(players[1]) != Active {
		t.Errorf("the entrants are %+v", s.Entrants)
	}
	must(t, s.SetStatus(boss, players[0], Active))
}

func TestWithApprovalALatecomerWaitsToBeAdmitted(t *testing.T) {
	s := night(t, Swiss, 1)
	must(t, s.Adjust(Settings{Approval: new(true)}))
	must(t, s.Enter("late"))
	refused(t, s.StartRound(false), ErrTooFew)
	must(t, s.SetStatus(boss, "late", Active))
	must(t, s.StartRound(false))
}

func TestASwapThatBreaksARuleNeedsTheOrganisersWord(t *testing.T) {
	s := night(t, Swiss, 4)
	must(t, s.StartRound(false))
	must(t, s.Ring(AsDraws))
	must(t, s.StartRound(false))
	met := s.Rounds[0].Pairings[0].Players
	game, side := s.Current().Find(met[0])
	opponent := game.Players[side.Other()]
	refused(t, new(s.Clone()).Swap(opponent, met[1], false, notBegun), ErrWouldRepeat)
	must(t, s.Swap(opponent, met[1], true, notBegun))
	if game.Players[side.Other()] != met[1] {
		t.Errorf("the game is %+v", game)
	}
}

func TestAnEventHasALimitThatRemovingSomeoneFrees(t *testing.T) {
	s := night(t, RoundRobin, MaxRoundRobinEntrants)
	refused(t, s.Enter("late"), ErrFull)
	must(t, s.SetStatus(boss, strconv.Itoa(0), Removed))
	must(t, s.Enter("late"))
}

func TestAPlaceKeepsItsGamesButNotTheOrganisersRole(t *testing.T) {
	s := night(t, RoundRobin, 3)
	must(t, s.ShareRole("0", true))
	must(t, s.StartRound(false))
	must(t, s.Enter("again"))
	must(t, s.GivePlace("0", "again"))
	if s.Organises("0") || s.Organises("again") || s.Paired("0") || !s.Paired("again") || s.Planned() != 3 {
		t.Errorf("the event is %+v", s)
	}
	refused(t, s.ShareRole(boss, false), ErrMaker)
}
