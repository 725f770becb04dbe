package hosttest

import (
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
)

func metricsURL(server *launch.Server) string {
	return "http://" + regexp.MustCompile(`address=(\S+)`).FindStringSubmatch(server.Output())[1]
}

func TestMetricsAndProfilesAreOnTheirOwnAddressAlone(t *testing.T) {
	t.Parallel()
	server := start(t, "--metrics-addr", "127.0.0.1:0")
	clienttest.Seat(t, server.URL(), ticTacToe).Play("b2a1")
	expectText(t, get(t, metricsURL(server)+"/metrics"), "banmen_sockets 2\n", "banmen_rooms_in_memory 1\n", "banmen_events_total 3\n", "go_goroutines ")
	expectText(t, get(t, metricsURL(server)+"/debug/pprof/goroutine?debug=1"), "goroutine profile")
	for _, address := range []string{"/metrics", "/debug/pprof/"} {
		expectText(t, get(t, server.URL()+address), "404 Not Found")
	}
}

func TestTheLogIsStructuredAndHoldsNoSecretNameOrChat(t *testing.T) {
	t.Parallel()
	server := launch.Prepare(t)
	server.Env = append(server.Env, "BANMEN_LOG_FORMAT=json", "BANMEN_LOG_LEVEL=debug")
	must(t, server.Start())
	table := clienttest.Seat(t, server.URL(), ticTacToe)
	table.Play("b2")
	table.Sockets[0].Do(client.Say("between us"))
	table.Sockets[1].Next[*protocol.Chat]()
	link := strings.TrimSpace(run(t, server, "host", "seat", table.Players[0].ID))
	get(t, link)
	run(t, server, "host", "passphrase", "open sesame")
	run(t, server, "host", "close", table.ID)
	must(t, server.Stop())

	_, log, _ := strings.Cut(server.Output(), "start again.\n")
	for line := range strings.Lines(log) {
		if !json.Valid([]byte(line)) {
			t.Errorf("this is not JSON: %s", line)
		}
	}
	expectText(t, log, `"order":"PUT /passphrase"`)
	for _, secret := range []string{table.Players[0].Token, table.ID, path.Base(link), "between us", "sesame", "First"} {
		if strings.Contains(log, secret) {
			t.Errorf("the log holds %q", secret)
		}
	}
}

func TestVersionSaysWhatItIs(t *testing.T) {
	t.Parallel()
	expectText(t, run(t, launch.Prepare(t), "version"), "banmen ", runtime.GOOS+"/"+runtime.GOARCH)
}

func TestOpenShowsTheSiteInTheSystemsBrowser(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("the stand-in for a browser is xdg-open")
	}
	server, programs := launch.Prepare(t, "--open"), t.TempDir()
	opener := filepath.Join(programs, "xdg-open")
	must(t, os.Symlink(launch.Require(t, "echo"), opener))
	server.Env = append(server.Env, "PATH="+programs)
	must(t, server.Start())
	launch.Await(t, func() error { return lacking(server.Output(), "\n"+server.URL()+"\n") })
}
