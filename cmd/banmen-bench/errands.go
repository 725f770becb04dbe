package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/banmen/banmen/cmd/banmen-bench/load"
	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

const preparedAtOnce = 32

func reversiRooms(server *launch.Server, settings protocol.NewRoom, rooms int, rate float64) (load.Host, load.Plan) {
	settings.Game = "reversi"
	return load.Banmen(server.URL(), settings), load.Plan{Rules: reversi.Rules(), Rooms: rooms, Rate: rate}
}

func busyRooms(clock *room.TimeControl) errandFunc {
	return func(ctx context.Context, server *launch.Server, rooms int, span time.Duration) (string, error) {
		host, plan := reversiRooms(server, protocol.NewRoom{Clock: clock}, rooms, 0)
		t, err := play(ctx, server, host, plan, span)
		return figure(t.cpuPerMove(), " µs"), err
	}
}

func quickPlay(ctx context.Context, server *launch.Server, seekers int, _ time.Duration) (string, error) {
	ctx, end := context.WithTimeout(ctx, time.Minute)
	defer end()
	conns := make([]*client.Conn, seekers)
	if err := load.Each(seekers, preparedAtOnce, func(i int) error {
		player, err := load.NewPlayer(ctx, server.URL())
		if err != nil {
			return err
		}
		if conns[i], err = player.Dial(ctx, client.Lobby); err == nil {
			context.AfterFunc(ctx, func() { conns[i].Close() })
		}
		return err
	}); err != nil {
		return "", err
	}
	started := time.Now()
	err := load.Each(seekers, seekers, func(i int) error {
		err := conns[i].Send(protocol.Request{Type: protocol.TypeSeek, Game: "reversi"})
		for message := any(nil); err == nil; message, err = conns[i].Next() {
			switch message := message.(type) {
			case *protocol.Paired:
				return nil
			case *protocol.Error:
				return message
			}
		}
		return err
	})
	return figure(milliseconds(time.Since(started)), " ms"), err
}

// watchedLobby has a move every two seconds in each game.
func watchedLobby(ctx context.Context, server *launch.Server, viewers int, span time.Duration) (string, error) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	if err := load.Each(viewers, preparedAtOnce, func(int) error { return load.Lurk(ctx, server.URL()+string(client.Lobby), end) }); err != nil {
		return "", err
	}
	host, plan := reversiRooms(server, protocol.NewRoom{Public: true}, viewers/4, float64(viewers)/8)
	t, err := play(ctx, server, host, plan, span)
	share := 100 * t.microseconds() / float64(t.elapsed.Microseconds())
	return fmt.Sprintf("%s of a core; a move's p99 %s", figure(share, "%"), figure(t.p99(), " ms")), err
}

func importGames(ctx context.Context, server *launch.Server, games int, _ time.Duration) (string, error) {
	var file strings.Builder
	for rules, random := reversi.Rules(), rand.New(rand.NewPCG(3, 3)); games > 0; games-- {
		fmt.Fprintln(&file, load.RandomGame(rules, random).Transcript())
	}
	var delays load.Delays
	for range 5 {
		delay, err := load.Request(ctx, http.MethodPost, server.URL()+"/api/records?game=reversi", "", file.String())
		if err != nil {
			return "", err
		}
		delays = append(delays, delay)
	}
	return figure(milliseconds(delays.Percentile(50)), " ms"), nil
}

func everyoneReturns(ctx context.Context, server *launch.Server, players int, span time.Duration) (string, error) {
	host, plan := reversiRooms(server, protocol.NewRoom{}, players/2, float64(players)/2)
	crowd, err := load.Gather(ctx, host, plan)
	if err != nil {
		return "", err
	}
	defer crowd.Leave()
	crowd.Play()
	if _, err := crowd.Watch(span); err != nil {
		return "", err
	}
	delay, err := crash(ctx, server, crowd)
	return figure(milliseconds(delay), " ms"), err
}
