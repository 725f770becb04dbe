package record

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"strconv"
	"time"
)

const (
	wthorHeaderSize = 16
	wthorGameSize   = 68
)

type wthorHeader struct {
	games, names, year int
	size               byte
	puzzles            bool
}

// parseWTHORHeader knows a header by its creation date, which no text begins with, as it has no magic number.
func parseWTHORHeader(data []byte) (header wthorHeader, ok bool) {
	if len(data) < wthorHeaderSize {
		return header, false
	}
	header = wthorHeader{
		games:   int(binary.LittleEndian.Uint32(data[4:])),
		names:   int(binary.LittleEndian.Uint16(data[8:])),
		year:    int(binary.LittleEndian.Uint16(data[10:])),
		size:    data[12],
		puzzles: data[13] != 0,
	}
	century, month, day := data[0], data[2], data[3]
	return header, 19 <= century && century <= 21 && month <= 12 && day <= 31 && (header.games == 0 || header.names == 0)
}

func (h wthorHeader) check() error {
	switch {
	case h.names > 0:
		return ErrNamesOnly
	case h.size != 0 && h.size != boardSize:
		return wrongSize(strconv.Itoa(int(h.size)))
	case h.puzzles:
		return ErrSetUp
	}
	return nil
}

// WTHORNames are the lists that WTHOR games point into. Either may be empty.
type WTHORNames struct {
	Players, Tournaments []string
}

// parseGames also reads several files joined end to end.
func (n WTHORNames) parseGames(file *bufio.Reader, emit func(*draft) bool) error {
	var game draft
	var year time.Time
	for promised := 0; ; {
		data, err := peek(file, wthorGameSize)
		if err != nil || len(data) == 0 && promised <= 0 {
			return err
		}
		if header, ok := parseWTHORHeader(data); ok && promised <= 0 {
			if err := header.check(); err != nil {
				return err
			}
			promised, year = header.games, dayOf(header.year, 1, 1)
			_, _ = file.Discard(wthorHeaderSize)
			continue
		}
		if len(data) < wthorGameSize {
			return ErrCutShort
		}
		game.begin(0)
		game.record.Date, game.record.YearOnly = year, !year.IsZero()
		n.parseGame(&game, data)
		if !emit(&game) {
			return nil
		}
		promised--
		_, _ = file.Discard(wthorGameSize)
	}
}

func (n WTHORNames) parseGame(game *draft, data []byte) {
	game.record.Event = nameAt(n.Tournaments, data[0:])
	game.record.Names = [2]string{nameAt(n.Players, data[2:]), nameAt(n.Players, data[4:])}
	for _, move := range bytes.TrimRight(data[8:], "\x00") {
		if square, ok := squareAt(move%10-1, move/10-1); ok {
			game.place(square)
		} else {
			game.refuseMove(ErrNotASquare, strconv.Itoa(int(move)))
		}
	}
	if black := int(data[6]); black <= 64 && !game.position.Over() {
		game.record.Ending = endingByLead(float64(2*black - 64))
	}
}
