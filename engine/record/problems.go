package record

import "github.com/banmen/banmen/engine/problem"

// Why a move is refused.
var (
	ErrNotASquare = problem.New("bad_request.record_square", "Game {{.Game}}, move {{.Number}}: “{{.Move}}” is not a square on the board.")
	ErrTaken      = problem.New("bad_request.record_taken", "Game {{.Game}}, move {{.Number}}: {{.Move}} is illegal, because it is already taken.")
	ErrNoFlip     = problem.New("bad_request.record_no_flip", "Game {{.Game}}, move {{.Number}}: {{.Move}} is illegal, because it flips no disc.")
	ErrAfterEnd   = problem.New("bad_request.record_after_end", "Game {{.Game}}, move {{.Number}}: {{.Move}} is illegal, because the game is already over.")
	ErrOutOfTurn  = problem.New("bad_request.record_turn", "Game {{.Game}}, move {{.Number}}: {{.Move}} is illegal, because it is the other side's turn.")
	ErrFalsePass  = problem.New("bad_request.record_pass", "Game {{.Game}}, move {{.Number}}: the pass before {{.Move}} is illegal, because there was a move to play.")
)

// Why a whole game is refused.
var (
	ErrBoardSize = problem.New("bad_request.record_size", "Game {{.Game}} is on a {{.Size}} board. Only 8×8 is supported.")
	ErrSetUp     = problem.New("bad_request.record_set_up", "Game {{.Game}} starts from a set-up or random position. Only the standard start and corner handicaps are supported.")
	ErrOtherGame = problem.New("bad_request.record_other_game", "Game {{.Game}} is not standard Reversi: it is marked “{{.Mark}}”.")
	ErrCutShort  = problem.New("bad_request.record_cut_short", "Game {{.Game}} is cut short: the end of its record is missing.")
	ErrMalformed = problem.New("bad_request.record_malformed", "Game {{.Game}} is not valid {{.Format}}, near “{{.Text}}”.")
	ErrMixed     = problem.New("bad_request.record_mixed", "Game {{.Game}} is not {{.Format}} like the rest. Give each format a file of its own.")
	ErrNotQuest  = problem.New("bad_request.record_json", "Game {{.Game}} is JSON, but not an Othello Quest record: it has no list at position.moves.")
)

// Why a file, or the rest of it, is refused.
var (
	ErrNoGames       = problem.New("bad_request.record_none", "No game was found. Give a transcript such as f5d6c3, or a GGF, SGF, PGN, WTHOR or Othello Quest file.")
	ErrNotText       = problem.New("bad_request.record_binary", "This is neither a WTHOR file nor text. Unpack it if it is compressed, or save it as UTF-8.")
	ErrNamesOnly     = problem.New("bad_request.record_names_only", "This is a WTHOR list of names, which holds no games. They are in the .wtb files.")
	ErrNotNames      = problem.New("bad_request.record_not_names", "This is not the expected WTHOR list of names, {{.File}}.")
	ErrNotJSON       = problem.New("bad_request.record_not_json", "Game {{.Game}} is not valid JSON ({{.Why}}), so reading stopped there.")
	ErrTooLong       = problem.New("bad_request.record_too_long", "Game {{.Game}} takes more than 1 MiB, so reading stopped there.")
	ErrUnknownFormat = problem.New("bad_request.record_format", "There is no format called “{{.Format}}”. Choose one of: {{.Formats}}.")
)
