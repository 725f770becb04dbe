package room

// NeedsNewOpening reports whether both players have now had each side of a random opening.
func (s State) NeedsNewOpening() bool { return s.Settings.DrawnBy != "" && s.Number%2 == 0 }

// rematched swaps the sides, except under a handicap, which stays with the weaker player.
func (s State) rematched(event Event) (State, error) {
	opening := s.History.Rewind(s.Settings.Opening)
	if event.Opening != "" {
		var err error
		if opening, err = opening.Rules().Replay(event.Opening); err != nil {
			return s, err
		}
	}
	if !opening.Rules().Handicapped() {
		s.Seats = [2]string{s.Seats[1], s.Seats[0]}
		s.HalfPoints = [2]int{s.HalfPoints[1], s.HalfPoints[0]}
	}
	s.Rev++
	return s.nextGame(opening, event.ID, event.At), nil
}
