package room_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// transition is one command that a room accepted.
type transition struct {
	before, after room.State
	command       room.Command
	event         room.Event
}

// forAllTransitions drives rooms with random commands, as the hub would: a flag falls before a late command.
func forAllTransitions(t *testing.T, check func(*rapid.T, transition)) {
	actions := []room.Action{
		room.Move, room.Move, room.Move, room.Move, room.Move, room.Move, room.Propose, room.Propose, room.Accept, room.Accept,
		room.Decline, room.Withdraw, room.Undo, room.Redo, room.Sit, room.Flag, room.Claim, room.Abort, room.Resign,
	}
	rapid.Check(t, func(t *rapid.T) {
		state := room.State{ID: "invite", WatchID: "watch", Maker: "first"}
		state.Seats = rapid.SampledFrom([][2]string{friends, {"first", ""}, oneDevice}).Draw(t, "seats")
		state.Settings.TimeControl = rapid.SampledFrom([]*room.TimeControl{{Initial: 20, Increment: 3}, {Initial: 5}, nil}).Draw(t, "clock")
		state = state.Begin(rapid.SampledFrom(catalog).Draw(t, "game").Begin(), "game", 0)
		var now room.Millis
		for range 150 {
			now += room.Millis(rapid.IntRange(0, 2500).Draw(t, "wait"))
			command := room.Command{
				Action: rapid.SampledFrom(actions).Draw(t, "action"),
				Player: rapid.SampledFrom([]string{state.Seats[state.Turn()], "first", "second", "stranger"}).Draw(t, "player"),
				What:   rapid.SampledFrom([]room.Proposal{room.Takeback, room.Rematch, room.Draw}).Draw(t, "what"),
				Move:   rapid.SampledFrom(append(state.History.Game().Legal(), "a1")).Draw(t, "move"),
				Lag:    room.Millis(rapid.IntRange(0, 900).Draw(t, "lag")),
				Rev:    state.Rev, At: now, FreshID: "fresh", Invite: state.ID,
			}
			if state.Overdue(command) {
				command.Action = room.Flag
			}
			event, err := state.Decide(command)
			if err != nil {
				continue
			}
			after, err := state.Apply(event)
			if err != nil {
				t.Fatalf("%+v was decided, but does not apply: %v", event, err)
			}
			check(t, transition{before: state, after: after, command: command, event: event})
			state = after
		}
	})
}

func TestClocksAddUp(t *testing.T) {
	forAllTransitions(t, func(t *rapid.T, step transition) {
		control := step.before.Settings.TimeControl
		if control == nil || step.event.Kind == room.Rematched {
			return
		}
		want, got := step.before.ClockAt(step.command.At), step.after.ClockAt(step.command.At)
		for _, side := range engine.Sides {
			least, most := want[side], want[side]
			switch increment := room.Millis(control.Increment) * room.Second; {
			case step.event.Kind == room.Moved && side == step.before.Turn() && step.before.ClockRunning():
				least += increment
				most = min(least+room.MaxLagAllowance, step.before.Left[side]+increment)
			case step.event.Kind == room.Rewound:
				removed := room.Millis(step.before.History.Len() - step.after.History.Len())
				least = max(least-removed*increment, min(least, room.Second))
			}
			if got[side] < least || got[side] > most {
				t.Fatalf("after %+v side %d has %d, not %d to %d", step.event, side, got[side], least, most)
			}
		}
	})
}

func TestARunningClockIsTheMoversAndEndsWithinASecondOfZero(t *testing.T) {
	forAllTransitions(t, func(t *rapid.T, step transition) {
		s := step.after
		deadline, running := s.Deadline(step.command.Lag)
		if want := s.Settings.TimeControl != nil && s.Status() == room.Playing && s.History.Len() >= 2; running != want {
			t.Fatalf("running is %v in %+v", running, s)
		}
		if !running {
			return
		}
		atDeadline := s.ClockAt(deadline)
		if atDeadline[s.Turn()] != 0 || atDeadline[s.Turn().Other()] != s.Left[s.Turn().Other()] || deadline > s.MovedAt+s.Left[s.Turn()]+room.Second {
			t.Fatalf("the deadline is %d in %+v", deadline, s)
		}
	})
}

func TestAnOfferIsMetOnlyByTheOtherSideInThePositionThatItWasFor(t *testing.T) {
	forAllTransitions(t, func(t *rapid.T, step transition) {
		before, after := step.before, step.after
		if after.Offer != nil && after.Offer.What == room.Takeback && after.Rev != before.Rev {
			t.Fatalf("a takeback offer outlived %+v", step.event)
		}
		if after.Offer != nil && (after.Offer.What == room.Rematch) != (after.Status() == room.Over) {
			t.Fatalf("%+v stands while %s", after.Offer, after.Status())
		}
		agreed := step.event.Kind == room.Rewound || step.event.Kind == room.Rematched ||
			step.event.Kind == room.Ended && step.event.Result.Reason == room.ByAgreement
		if !agreed || before.OneDevice() {
			return
		}
		if before.Offer == nil || before.Seats[before.Offer.By.Other()] != step.command.Player {
			t.Fatalf("%+v by %s, with the offer %+v", step.event, step.command.Player, before.Offer)
		}
		if asker := before.Offer.By; step.event.Kind == room.Rewound && (after.Turn() != asker || after.History.Len() != before.History.LastBy(asker)) {
			t.Fatalf("side %d took %s back to %s", asker, before.History.Transcript(), after.History.Transcript())
		}
	})
}

func TestRevCountsChangesOfThePositionAndOnlyPlayersMakeThem(t *testing.T) {
	forAllTransitions(t, func(t *rapid.T, step transition) {
		want := step.before.Rev
		if step.after.History != step.before.History || step.after.Number != step.before.Number {
			want++
		}
		if step.after.Rev != want {
			t.Fatalf("rev went from %d to %d with %+v", step.before.Rev, step.after.Rev, step.event)
		}
		if _, seated := step.before.SideOf(step.command.Player); !seated && step.command.Action != room.Sit && step.command.Action != room.Flag {
			t.Fatalf("a stranger caused %+v", step.event)
		}
	})
}

func TestAStoredStateReadsBackTheSame(t *testing.T) {
	forAllTransitions(t, func(t *rapid.T, step transition) {
		encoded, err := step.after.Encode()
		if err != nil {
			t.Fatal(err)
		}
		if decoded, err := room.Decode(encoded, catalog); err != nil || !reflect.DeepEqual(decoded, step.after) {
			t.Fatalf("%s reads back as %+v: %v", encoded, decoded, err)
		}
	})
}
