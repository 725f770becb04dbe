package record

import (
	"bytes"
	"encoding/binary"
	"io"

	"golang.org/x/text/encoding/charmap"
)

func nameAt(names []string, index []byte) string {
	if i := int(binary.LittleEndian.Uint16(index)); i < len(names) {
		return names[i]
	}
	return ""
}

// ReadWTHORPlayers reads WTHOR.JOU.
func ReadWTHORPlayers(file io.Reader) ([]string, error) { return readWTHORNames(file, 20, "WTHOR.JOU") }

// ReadWTHORTournaments reads WTHOR.TRN.
func ReadWTHORTournaments(file io.Reader) ([]string, error) {
	return readWTHORNames(file, 26, "WTHOR.TRN")
}

func readWTHORNames(file io.Reader, width int, usualName string) ([]string, error) {
	data, err := io.ReadAll(io.LimitReader(file, int64(wthorHeaderSize+width<<16)))
	if err != nil {
		return nil, err
	}
	header, ok := parseWTHORHeader(data)
	if !ok || (len(data)-wthorHeaderSize)/width != header.names {
		return nil, ErrNotNames.With("File", usualName)
	}
	names := make([]string, header.names)
	for i := range names {
		name, _, _ := bytes.Cut(data[wthorHeaderSize+i*width:][:width], []byte{0})
		name, _ = charmap.Windows1252.NewDecoder().Bytes(name) // Every byte means something.
		names[i] = plain(string(name))
	}
	return names, nil
}
