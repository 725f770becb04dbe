package hosttest

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/protocol"
)

var ticTacToe = protocol.NewRoom{Game: "tictactoe"}

func TestMain(m *testing.M) {
	defer launch.RemoveBinary()
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, args ...string) *launch.Server {
	t.Helper()
	server := launch.Prepare(t, args...)
	must(t, server.Start())
	return server
}

func crash(t *testing.T, server *launch.Server) {
	t.Helper()
	server.Kill()
	must(t, server.Start())
}

func run(t *testing.T, server *launch.Server, args ...string) string {
	t.Helper()
	output, err := server.Run(args...)
	must(t, err)
	return output
}

func expectFailure(t *testing.T, server *launch.Server, saying string, args ...string) {
	t.Helper()
	if _, err := server.Run(args...); err == nil || !strings.Contains(err.Error(), saying) {
		t.Errorf("%q gave %v, not %q", args, err, saying)
	}
}

func expectText(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, part := range wanted {
		if err := lacking(text, part); err != nil {
			t.Error(err)
		}
	}
}

func expectCode(t *testing.T, err error, code string) {
	t.Helper()
	if refused, ok := errors.AsType[*protocol.Error](err); !ok || refused.Code != code {
		t.Errorf("got %v, want a refusal with %s", err, code)
	}
}

// fetch gives the status and the body together.
func fetch(browser *http.Client, address string) (string, error) {
	reply, err := browser.Get(address)
	if err != nil {
		return "", err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	return reply.Status + "\n" + string(body), err
}

func get(t *testing.T, address string) string {
	t.Helper()
	text, err := fetch(&http.Client{Transport: &http.Transport{DisableKeepAlives: true}}, address)
	must(t, err)
	return text
}

func lacking(text, part string) error {
	if strings.Contains(text, part) {
		return nil
	}
	return fmt.Errorf("%q is missing from:\n%s", part, text)
}
