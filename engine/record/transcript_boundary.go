package record

const (
	// sureOpening moves that are legal from the start do not come about by chance in the middle of a game.
	sureOpening = 4
	// Only four squares can open a game, so among five rows of one game at least one does not.
	lookahead = 4
)

// progress counts the moves of a row that are legal after a game.
func progress(game replay, next *row) int { return next.after(game).count - game.count }

func (s *splitter) continues(next *row) bool {
	if next.setUp || next.alone.start != standard {
		return false
	}
	if s.ended() {
		// A move too many, in a game that numbers them.
		return next.alone.count == 0 && s.numberFollows(next)
	}
	opening, onward := next.alone.count, progress(s.game.replay, next)
	switch {
	case opening >= sureOpening && opening > onward, next.number == 1 && onward <= opening:
		return false
	case onward > opening, s.numberFollows(next):
		return true
	case s.height == 1:
		return s.isSpread(next, onward)
	}
	lastRowWasShort := s.lastWidth < s.firstWidth && s.lastWidth < len(next.moves)
	return next.gap <= s.spacing && (!lastRowWasShort || !next.isGame() || onward == opening)
}

// numberFollows is true if a row is numbered as the game's next move, or as its next pair of moves.
func (s *splitter) numberFollows(next *row) bool {
	return s.numbered && next.number > (s.written+1)/2 && next.number <= max(s.written, s.height)+1
}

// isSpread decides whether a game's first row goes on in the second, when the moves of these two do not tell.
func (s *splitter) isSpread(second *row, onward int) bool {
	third := s.peek(1)
	if second.gap > 0 && (third == nil || third.gap < second.gap) {
		return false
	}
	if !second.isGame() {
		if listResumes(third, s.peek(2)) {
			return false
		}
		looksNew := third == nil && second.alone.count > onward || second.squares > 2*s.written
		return !s.inList && !looksNew
	}
	// Rows that are each a game are a list, unless they lead up to one that is not.
	together, previous := second.after(s.game.replay), second
	for i := 1; i <= lookahead; i++ {
		next := s.peek(i)
		switch {
		case next == nil || next.gap > second.gap || next.mayBeTitle():
			return false
		case next.isGame():
			together, previous = next.after(together), next
		case together.refusal == nil:
			return progress(together, next) >= next.alone.count
		default:
			sameShape := s.firstWidth <= 2 && len(second.moves) == s.firstWidth && len(next.moves) == s.firstWidth
			return sameShape && !s.inList && (s.firstWidth == 1 || progress(previous.alone, next) == next.squares)
		}
	}
	return false
}

// listResumes is true if the rows after a bad one are games again, and not by chance.
func listResumes(first, second *row) bool {
	if first == nil || !first.isGame() || first.squares == 1 {
		return false
	}
	return first.squares >= sureOpening || second == nil || second.alone.count > 0
}
