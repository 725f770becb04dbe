package room

import "github.com/banmen/banmen/engine"

// rewindTo keeps only the first moves. In practice even the move that ended the game can be taken back.
func (s State) rewindTo(keep int) (Event, error) {
	resumable := s.Practice() && s.Result != nil && s.Result.Reason == ByRules
	switch err := s.requirePlaying(); {
	case err != nil && !resumable:
		return Event{}, err
	case s.Settings.NoTakebacks:
		return Event{}, ErrNoTakebacks
	case keep < s.Settings.Opening:
		return Event{}, ErrNothingToUndo
	}
	return Event{Kind: Rewound, Keep: keep}, nil
}

func (s State) decideUndo(command Command) (Event, error) {
	switch {
	case !s.OneDevice():
		return Event{}, ErrOneDeviceOnly
	case command.Rev != s.Rev:
		return Event{}, ErrStaleRev
	}
	return s.rewindTo(s.History.Len() - 1)
}

func (s State) decideRedo(side engine.Side, command Command) (Event, error) {
	switch command.Move = s.nextUndone(); {
	case !s.OneDevice():
		return Event{}, ErrOneDeviceOnly
	case command.Move == "":
		return Event{}, ErrNothingToRedo
	}
	return s.decideMove(side, command)
}

func (s State) nextUndone() string {
	if s.Undone == "" {
		return ""
	}
	return s.History.Rules().Split(s.Undone)[0]
}

func (s State) rewound(event Event) State {
	s = s.charged(event.At, 0).withoutIncrementsFrom(event.Keep)
	earlier := s.History.Rewind(event.Keep)
	if s.OneDevice() {
		s.Undone = s.History.Transcript()[len(earlier.Transcript()):] + s.Undone
	}
	s.History, s.Offer = earlier, nil
	s.Rev++
	if s.Result != nil {
		s = s.finished(nil)
	}
	return s
}

// withoutIncrementsFrom takes back what the moves from an index on earned. Time spent stays spent.
func (s State) withoutIncrementsFrom(first int) State {
	if s.Settings.TimeControl == nil {
		return s
	}
	var moved [2]bool
	for index := s.Settings.Opening; index < s.History.Len(); index++ {
		mover := s.History.Mover(index)
		if index >= first && moved[0] && moved[1] {
			// Agreeing to a takeback must not lose anyone the game on the spot.
			s.Left[mover] = max(s.Left[mover]-s.Settings.TimeControl.increment(), min(s.Left[mover], Second))
		}
		moved[mover] = true
	}
	return s
}
