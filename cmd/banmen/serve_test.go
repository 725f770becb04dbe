package main

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/alecthomas/kong"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/socket"
	"github.com/banmen/banmen/hub/store"
)

func TestEveryFlagOfServeHasItsVariableAndIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, flag := range kong.Must(&serveCommand{}, kong.NoDefaultHelp()).Model.Flags {
		if want := "BANMEN_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_")); len(flag.Envs) != 1 || flag.Envs[0] != want {
			t.Errorf("--%s has the variables %q", flag.Name, flag.Envs)
		}
		if !strings.Contains(string(manual), "| `--"+flag.Name) {
			t.Errorf("the manual's table lacks --%s", flag.Name)
		}
	}
}

// pipes is a listener whose connections run on synctest's clock.
type pipes chan net.Conn

func (p pipes) Addr() net.Addr { return &net.TCPAddr{} }
func (p pipes) Close() error   { close(p); return nil }

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func TestAPeerThatFallsSilentIsDropped(t *testing.T) {
	const start = "POST / HTTP/1.1\r\nHost: banmen.test\r\n"
	const upgrade = "GET / HTTP/1.1\r\nHost: banmen.test\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
	for said, patience := range map[string]time.Duration{
		start:                                   10 * time.Second,
		start + "Content-Length: 9\r\n\r\nslow": time.Minute,
		start + "\r\n":                          2 * time.Minute,
		upgrade:                                 40 * time.Second,
	} {
		synctest.Test(t, func(t *testing.T) {
			listener, began := make(pipes), time.Now()
			server := newServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.Method == http.MethodPost {
					_, _ = io.Copy(io.Discard, r.Body)
				} else if upgraded, err := socket.Upgrade(w, r, new(socket.Writers)); err == nil {
					upgraded.Listen(func(protocol.Request, error) {})
				}
			}))
			go server.Serve(listener) //nolint:errcheck // It ends with Close.
			defer server.Close()
			near, far := net.Pipe()
			listener <- far
			_, _ = io.WriteString(near, said)
			_, _ = io.Copy(io.Discard, near)
			if took := time.Since(began); took < patience-5*time.Second || took > patience+5*time.Second {
				t.Errorf("after %q it was dropped in %v", said, took)
			}
			time.Sleep(time.Minute) // The server lingers on a connection that it has closed.
		})
	}
}

func TestAnErrorStaysOnScreenUntilEnter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		keyboard, keys := io.Pipe()
		var screen strings.Builder
		closed := false
		go func() {
			awaitEnter(keyboard, &screen)
			closed = true
		}()
		if synctest.Wait(); closed || !strings.Contains(screen.String(), "Enter") {
			t.Errorf("closed: %v, showing %q", closed, screen.String())
		}
		_, _ = io.WriteString(keys, "\r\n")
		if synctest.Wait(); !closed {
			t.Error("Enter did nothing")
		}
	})
}

func TestAServerCopiesAndExpiresByItselfSoonAfterItStarts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		data, err := store.Open(t.Context(), folder, games)
		if err != nil {
			t.Fatal(err)
		}
		defer data.Close()
		if saved, err := data.SaveCode("invite", store.Code{Code: "SPENT", Expires: time.Now()}); !saved {
			t.Fatal(err)
		}
		rooms, err := new(serveCommand).startHub(t.Context(), data, nil)
		if err != nil {
			t.Fatal(err)
		}
		defer rooms.Close()
		running, stop := context.WithTimeout(t.Context(), 2*time.Minute)
		defer stop()
		keepCopies(running, data, 3)

		copies, _ := os.ReadDir(filepath.Join(folder, store.CopiesFolder))
		if code, err := data.CodeFor("invite", time.Time{}); len(copies) != 1 || !errors.Is(err, store.ErrNotFound) {
			t.Errorf("the copies are %v, and the code is %v, %v", copies, code, err)
		}
	})
}
