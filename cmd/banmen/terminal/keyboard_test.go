package terminal_test

import (
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/web/locale"
)

// patience only bounds a test that is failing anyway.
const patience = 30 * time.Second

// keyboard is someone at a terminal that visits a room.
type keyboard struct {
	t      *testing.T
	keys   *io.PipeWriter
	writes chan string
	ended  chan error
	// shown is all that has been read of the screen, and checked is how much of it has been expected.
	shown   string
	checked int
}

func (k *keyboard) Write(data []byte) (int, error) {
	k.writes <- string(data)
	return len(data), nil
}

func enterRoom(t *testing.T, link string, visit terminal.Visit) *keyboard {
	t.Helper()
	var err error
	if visit.Address, err = terminal.ParseAddress(link); err != nil {
		t.Fatal(err)
	}
	if visit.Identities == "" {
		visit.Identities = terminal.Identities(t.TempDir())
	}
	visit.Games = engine.Catalog{reversi.Rules(), tictactoe.Rules()}
	in, keys := io.Pipe()
	k := &keyboard{t: t, keys: keys, writes: make(chan string, 1<<14), ended: make(chan error, 1)}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	go func() {
		k.ended <- terminal.NewScreen(in, k, locale.English).PlayInRoom(ctx, visit)
		in.Close()
		close(k.writes)
	}()
	return k
}

// expect waits for each text to be shown, in order.
func (k *keyboard) expect(texts ...string) {
	k.t.Helper()
	for _, text := range texts {
		for !strings.Contains(k.shown[k.checked:], text) {
			more, open := <-k.writes
			if !open {
				k.t.Fatalf("ended with %v, and no %q after:\n%s", <-k.ended, text, k.shown)
			}
			k.shown += more
		}
		k.checked += strings.Index(k.shown[k.checked:], text) + len(text)
	}
}

// enter types a line and expects what follows.
func (k *keyboard) enter(line string, answers ...string) {
	k.t.Helper()
	if _, err := io.WriteString(k.keys, line+"\n"); err != nil {
		k.t.Fatalf("%q: %v after:\n%s", line, err, k.shown)
	}
	k.expect(answers...)
}

// wait gives the visit's error, once all that it showed has been read.
func (k *keyboard) wait() error {
	for more := range k.writes {
		k.shown += more
	}
	return <-k.ended
}
