package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

// challengeAndPlay finds the bot in the lobby, and plays it a game and a rematch with a restart on the way.
func challengeAndPlay(t *testing.T, site *webtest.Site) {
	person := clienttest.Register(t, site.URL, "Person")
	lobby := person.Connect(client.Lobby)
	var bots []protocol.Host
	for len(bots) == 0 {
		bots = lobby.Next[*protocol.Lobby]().Bots
	}
	id := person.Open(protocol.NewRoom{Game: bots[0].Game, Opponent: bots[0].Player.ID}).ID
	table := person.Join(id)
	for restarted := false; ; {
		now := table.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Over || s.Turn == *table.Seat.Side })
		switch {
		case now.Rev >= 4 && !restarted:
			site.Restart()
			table, restarted = person.Join(id), true
			continue
		case now.Status == room.Playing:
			table.Do(client.Move(now.Legal[0], now.Rev))
		case now.Number == 1:
			table.Do(client.About(room.Propose, room.Rematch))
		default:
			if now.Result.Reason != room.ByRules || now.Series[0]+now.Series[1] != 2 {
				t.Errorf("the match ended as %+v", now)
			}
			return
		}
		table.Await(func(s *protocol.Snapshot) bool { return s.Rev > now.Rev })
	}
}

func TestTheExampleBotTakesAChallengeAndARematch(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	bot := &client.Client{Server: site.URL}
	go func() { _ = run(t.Context(), bot) }() // It ends with the test.
	challengeAndPlay(t, site)
}

func TestSoDoesTheJavaScriptBotInTheManual(t *testing.T) {
	t.Parallel()
	node, err := exec.LookPath("node")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("install Node to run this test")
	}
	script := filepath.Join(t.TempDir(), "bot.mjs")
	source := regexp.MustCompile("(?s)```js\n(.*?)```").FindSubmatch(enginetest.ReadFile(t, "../../../docs/bots.md"))[1]
	if err := os.WriteFile(script, source, 0o600); err != nil {
		t.Fatal(err)
	}
	site := webtest.Start(t)
	bot := exec.CommandContext(t.Context(), node, script, site.URL)
	bot.Stderr = t.Output()
	if err := bot.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = bot.Wait() }) // It was killed.
	challengeAndPlay(t, site)
}
