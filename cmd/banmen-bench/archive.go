package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	"github.com/banmen/banmen/cmd/banmen-bench/load"
	"github.com/banmen/banmen/engine/reversi"
)

type archiveCommand struct {
	Games    int    `default:"1000000" help:"How many finished games to store."`
	Keep     string `type:"path" placeholder:"DIR" help:"Keep the stored games here, and use them again next time. Making a million takes minutes."`
	Requests int    `default:"300" help:"How many times each page is read."`
}

// reads are the pages and API reads, with a word in capitals for what is picked afresh each time.
var reads = []string{
	"/", "/r/INVITE", "/w/WATCH", "/g/GAME", "/g/GAME?download=ggf", "/games", "/replay?game=reversi&moves=MOVES",
	"/import", "/devices", "/data", "/account", "/leaderboard", "/events", "/help/rules/reversi",
	"/api/me", "/api/me/rooms", "/api/me/games", "/api/rooms/INVITE", "/api/games/GAME", "/api/lobby",
	"/api/leaderboard?game=reversi", "/api/me/events", "/api/positions?game=reversi&moves=MOVES",
}

// historyReads grow with a player's own games.
var historyReads = []string{"/games", "/games?result=drawn", "/api/me/games"}

const mostReadMilliseconds = 20

func (c *archiveCommand) Run(r *rig) error { return r.with(c.measure) }

func (c *archiveCommand) measure(ctx context.Context, r *rig) error {
	a, err := openArchive(ctx, cmp.Or(c.Keep, filepath.Join(r.folder, "archive")), c.Games)
	if err != nil {
		return err
	}
	server := r.banmen()
	server.Data = a.folder
	started := time.Now()
	return r.serve(server, coreEach, func() error {
		if _, err := load.Request(ctx, http.MethodGet, server.URL()+"/healthz", "", ""); err != nil {
			return err
		}
		printHeading(fmt.Sprintf("With %d stored games", a.Games), "Measured", "Target")
		printTarget("Ready after starting", milliseconds(time.Since(started)), 1000, " ms")
		printTarget("Space for a game and its room", float64(a.Bytes)/float64(a.Games), 400, " bytes")
		reader := reader{archive: a, server: server.URL(), random: rand.New(rand.NewPCG(rand.Uint64(), 0))}
		return reader.readAll(ctx, c.Requests)
	})
}

type reader struct {
	*archive
	server string
	random *rand.Rand
}

func (r reader) readAll(ctx context.Context, requests int) error {
	for _, path := range reads {
		delays, err := r.read(ctx, path, requests, r.anyPlayer)
		if err != nil {
			return err
		}
		printTarget("p99 of `"+path+"`", milliseconds(delays.Percentile(99)), mostReadMilliseconds, " ms")
	}
	for keen, oneIn := range keenPlayers {
		who, whose := func(*rand.Rand) int { return keen }, fmt.Sprintf(", for a player of %d games", r.Games/oneIn)
		for _, path := range historyReads {
			delays, err := r.read(ctx, path, requests/3+1, who)
			if err != nil {
				return err
			}
			printTarget("p99 of `"+path+"`"+whose, milliseconds(delays.Percentile(99)), mostReadMilliseconds, " ms")
		}
		for _, format := range []string{"csv", "ggf"} {
			delays, err := r.read(ctx, "/games/download?game=reversi&format="+format, 3, who)
			if err != nil {
				return err
			}
			printRow("Export as "+strings.ToUpper(format)+whose, figure(milliseconds(delays.Percentile(50)), " ms"), "")
		}
	}
	return nil
}

// read makes requests one after another.
func (r reader) read(ctx context.Context, path string, requests int, who func(*rand.Rand) int) (delays load.Delays, err error) {
	rules := reversi.Rules()
	for range requests {
		game := r.random.IntN(r.Games)
		picked := strings.NewReplacer("INVITE", inviteID(game), "WATCH", watchID(game), "GAME", gameID(game),
			"MOVES", load.RandomGame(rules, r.random).Transcript()).Replace(path)
		delay, err := load.Request(ctx, http.MethodGet, r.server+picked, token(who(r.random)), "")
		if err != nil {
			return nil, err
		}
		delays = append(delays, delay)
	}
	return delays, nil
}
