package record

import (
	"bufio"
	"bytes"
	"encoding/json"
	"encoding/json/jsontext"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/banmen/banmen/engine"
)

// questGame is what matters of an Othello Quest record.
type questGame struct {
	Created  any
	Players  []struct{ Name string }
	Position struct {
		StartPos string
		Moves    []struct {
			Move   string `json:"m"`
			Status string `json:"s"`
		}
	}
}

var (
	jsonSign      = regexp.MustCompile(`(?m)^\s*(\[\s*)?\{\s*"\w*"\s*:`)
	errNotAllJSON = ErrMixed.With("Format", "JSON")
)

// parseQuest reads one record, several in a row, or an array of them, with any title or code fence around.
func parseQuest(text *bufio.Reader, emit func(*draft) bool) error {
	head, _ := text.Peek(headSize)
	begins := jsonSign.FindSubmatchIndex(head)
	var game draft
	if strayGame.Match(head[:begins[0]]) {
		game.refuse(errNotAllJSON)
		if !emit(&game) {
			return nil
		}
	}
	_, _ = text.Discard(begins[0])
	limited := &io.LimitedReader{R: text, N: longestGame}
	decoder := jsontext.NewDecoder(limited, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if inArray := begins[2] >= 0; inArray {
		_, _ = decoder.ReadToken() // The bracket just seen.
	}
	for ; ; limited.N = longestGame {
		if decoder.StackDepth() > 0 && decoder.PeekKind() == ']' {
			if _, err := decoder.ReadToken(); err != nil {
				return questError(err, limited)
			}
		}
		var quest questGame
		value, err := decoder.ReadValue()
		game.begin(0)
		switch {
		case err != nil && decoder.StackDepth() == 0 && limited.N > 0:
			return judgeRemainder(err, decoder, limited)
		case err != nil:
			return questError(err, limited)
		case json.Unmarshal(value, &quest) != nil || quest.Position.Moves == nil:
			game.refuse(ErrNotQuest)
		default:
			quest.fill(&game)
		}
		if !emit(&game) {
			return nil
		}
	}
}

// judgeRemainder accepts prose after the last record, which the decoder has failed on.
func judgeRemainder(failure error, decoder *jsontext.Decoder, unread *io.LimitedReader) error {
	rest, err := io.ReadAll(io.MultiReader(bytes.NewReader(decoder.UnreadBuffer()), unread))
	switch {
	case err != nil || unread.N == 0 || bytes.ContainsAny(rest, "{}"):
		return questError(failure, unread)
	case strayGame.Match(rest):
		return errNotAllJSON
	}
	return nil
}

func questError(err error, limited *io.LimitedReader) error {
	syntax, invalid := errors.AsType[*jsontext.SyntacticError](err)
	switch cut := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); {
	case cut && limited.N == 0:
		return ErrTooLong
	case cut:
		return ErrCutShort
	case invalid:
		return ErrNotJSON.With("Why", plain(syntax.Err.Error()))
	}
	return err
}

func (q questGame) fill(game *draft) {
	for side, player := range q.Players[:min(2, len(q.Players))] {
		game.record.Names[side] = plain(player.Name)
	}
	if created, ok := q.Created.(string); ok {
		game.setDate(created)
	}
	if q.Position.StartPos != "" {
		game.refuse(ErrSetUp)
	}
	for _, entry := range q.Position.Moves {
		onTurn := game.position.Turn()
		if square, ok := parsePoint([]byte(entry.Move)); ok {
			game.place(square)
		} else if isPass([]byte(entry.Move)) {
			game.pass()
		} else if entry.Move != "" {
			game.refuseMove(ErrNotASquare, entry.Move)
		}
		if why, lost := strings.CutPrefix(entry.Status, "LOSE:"); lost {
			game.record.Ending = &engine.Ending{Winner: new(onTurn.Other()), Reason: parseReason(why)}
		}
	}
}
