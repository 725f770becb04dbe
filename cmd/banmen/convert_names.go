package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/banmen/banmen/engine/record"
)

// wthorNames reads the lists that were asked for, or that lie beside a .wtb file whose names will be written.
func (c *convertCommand) wthorNames(games string) (names record.WTHORNames, err error) {
	players, tournaments := c.Players, c.Tournaments
	if strings.EqualFold(filepath.Ext(games), ".wtb") && c.To != "transcript" {
		folder := filepath.Dir(games)
		entries, _ := os.ReadDir(folder) // Names are optional.
		for _, entry := range entries {
			switch name := strings.ToUpper(entry.Name()); {
			case name == "WTHOR.JOU" && players == "":
				players = filepath.Join(folder, entry.Name())
			case name == "WTHOR.TRN" && tournaments == "":
				tournaments = filepath.Join(folder, entry.Name())
			}
		}
	}
	if names.Players, err = readNames(players, record.ReadWTHORPlayers); err != nil {
		return names, err
	}
	names.Tournaments, err = readNames(tournaments, record.ReadWTHORTournaments)
	return names, err
}

func readNames(path string, read func(io.Reader) ([]string, error)) ([]string, error) {
	if path == "" {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	names, err := read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return names, nil
}
