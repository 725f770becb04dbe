package record

import "bufio"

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
	s := splitter{lines: newScanner(text, splitLines)}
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
	if !next.mayBeTitle() || next.alone.start != standard {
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
