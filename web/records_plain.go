package web

import (
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub"
)

var errNoTranscript = problem.New("bad_request.no_transcript", "No game was found. Give each game’s moves on a line of its own.")

// plainRecords is engine.Records for a game without formats of its own: a transcript on each line.
type plainRecords struct {
	replay func(transcript string) (engine.History, error)
}

func (plainRecords) Formats() []engine.RecordFormat {
	return []engine.RecordFormat{{Name: "transcript", Extension: ".txt"}}
}

func (plainRecords) Write(file io.Writer, _ string, record engine.Record) error {
	_, err := io.WriteString(file, record.History.Transcript()+"\n")
	return err
}

func (p plainRecords) Read(file io.Reader) iter.Seq2[engine.Record, error] {
	return func(yield func(engine.Record, error) bool) {
		text, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
		if err != nil {
			yield(engine.Record{}, err)
			return
		}
		found := false
		for line := range strings.Lines(string(text)) {
			moves := tidyTranscript(line)
			if moves == "" {
				continue
			}
			found = true
			if history, err := p.replay(moves); !yield(engine.Record{History: history}, err) {
				return
			}
		}
		if !found {
			yield(engine.Record{}, errNoTranscript)
		}
	}
}

// tidyTranscript folds width and case, and drops what separates moves. It leaves a line that is too long to be refused
// as it is, since folding can make text ten times as long.
func tidyTranscript(line string) string {
	if len(line) > hub.MaxTranscript {
		return line
	}
	separates := func(r rune) bool { return strings.ContainsRune(" \t\r\n,、", r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(norm.NFKC.String(line)), separates), "")
}
