package record

import "bufio"

const (
	// sureOpening moves that are legal from the start do not come about by chance in the middle of a game.
	sureOpening = 4
	// Only four squares can open a game, so among five rows of one game at least one does not.
	lookahead = 4
)

// splitter tells where one transcript ends and the next begins, by the rules and then by the layout.
// Where both readings have an illegal move, it prefers the one that makes no game out of a fragment.
type splitter struct {
	rows
	game draft
	// The layout of the game so far. Widths and written count moves, whether legal or not.
	height, firstWidth, lastWidth, written, spacing int
	annotated, numbered                             bool
	// inList is true if the game before had one row.
	inList bool
}

func parseTranscripts(text *bufio.Reader, emit func(*draft) bool) error {
	s := splitter{rows: rows{lines: newScanner(text, splitLines)}}
	for next := s.peek(0); next != nil; next = s.peek(0) {
		switch {
		case s.isTitle(next):
			if below := s.peek(1); below != nil {
				below.gap += next.gap + 1
			}
		case s.height > 0 && s.continues(next):
			s.extend(next)
		case s.height > 0 && !emit(&s.game):
			return nil
		default:
			s.begin(next)
		}
		s.drop()
	}
	// Where reading failed, only a game that is over is known to be whole.
	if s.height > 0 && (s.lines.Err() == nil || s.game.position.Over()) {
		emit(&s.game)
	}
	return s.lines.Err()
}

func (s *splitter) begin(first *row) {
	s.game = draft{replay: first.alone, line: first.at}
	s.inList, s.annotated, s.numbered = s.height == 1, first.prose, first.number == 1
	s.height, s.firstWidth, s.lastWidth, s.written = 1, len(first.moves), len(first.moves), first.squares
}

func (s *splitter) extend(next *row) {
	s.game.replay = next.after(s.game.replay)
	s.height, s.lastWidth, s.written, s.spacing = s.height+1, len(next.moves), s.written+next.squares, next.gap
}

func (s *splitter) ended() bool { return s.written >= mostMoves || s.game.position.Over() }

// isTitle settles a row that has both words and a few squares.
func (s *splitter) isTitle(next *row) bool {
	if !next.mayBeTitle() {
		return false
	}
	if s.height > 0 && !s.ended() && next.gap <= s.spacing {
		fits := next.after(s.game.replay).refusal == nil
		if !next.labelled || fits && next.squares > 1 || s.annotated && s.firstWidth <= 2 {
			return false
		}
	}
	if !next.isGame() {
		return true
	}
	if next.squares > 1 || next.figures >= 2 || s.annotated && next.gap == 0 && !next.labelled {
		return false
	}
	if below := s.peek(1); below != nil {
		return progress(next.alone, below) <= below.alone.count
	}
	return s.height > 0 || next.labelled
}

// progress counts the moves of a row that are legal after a game.
func progress(game replay, next *row) int { return next.after(game).count - game.count }

func (s *splitter) continues(next *row) bool {
	if s.ended() || next.setUp {
		// A move too many, in a game that numbers them.
		return !next.setUp && next.alone.count == 0 && s.numberFollows(next)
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
