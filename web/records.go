package web

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/web/view"
)

// mostImported is how many games of a file are read.
const mostImported = 1000

// recordsOf is a game's file formats, or else bare transcripts.
func (s *server) recordsOf(rules *engine.Rules) engine.Records {
	if rules.Records != nil {
		return rules.Records
	}
	return plainRecords{replay: func(moves string) (engine.History, error) { return s.Hub.Replay(rules.ID(), moves) }}
}

// importedRules is the game with a name, or without one the first that has file formats.
func (s *server) importedRules(name string) (*engine.Rules, error) {
	games := s.Hub.Games()
	if name != "" {
		return games.Find(name)
	}
	return games[max(0, slices.IndexFunc(games, func(rules *engine.Rules) bool { return rules.Records != nil }))], nil
}

// importGames reads a file. It fails, with the first reason, only if no game in it can be read.
func (s *server) importGames(name string, file io.Reader) (imported view.Imported, err error) {
	rules, err := s.importedRules(name)
	if err != nil {
		return imported, err
	}
	// Read whole, a file that is too large or cut off is refused as that, and not for its last game.
	data, err := io.ReadAll(file)
	if err != nil {
		return imported, unreadable(err)
	}
	for record, err := range s.recordsOf(rules).Read(bytes.NewReader(data)) {
		if imported.Truncated = len(imported.Games) == mostImported; imported.Truncated {
			break
		}
		refusal, refused := errors.AsType[*problem.Problem](err)
		switch {
		case refused:
			imported.Games = append(imported.Games, view.ImportedGame{Problem: refusal})
		case err != nil:
			return imported, err
		default:
			record.Names, record.Event = [2]string{label(record.Names[0]), label(record.Names[1])}, label(record.Event)
			imported.Games = append(imported.Games, view.ImportedGame{Record: record, Path: replayPath(record)})
		}
	}
	if !slices.ContainsFunc(imported.Games, func(game view.ImportedGame) bool { return game.Problem == nil }) {
		return imported, imported.Games[0].Problem
	}
	return imported, nil
}
