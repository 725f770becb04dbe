// Examplebot waits in a server's lobby for challenges, and plays random moves. Copy it, and change chooseMove.
//
//	go run ./hub/client/examplebot http://localhost:8080
//
// It registers anew on each run, unless BANMEN_TOKEN holds the token of an earlier one.
package main

import (
	"context"
	"log"
	"math/rand/v2"
	"os"
	"sync"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: examplebot SERVER-URL")
	}
	log.Fatal(run(context.Background(), &client.Client{Server: os.Args[1], Token: os.Getenv("BANMEN_TOKEN")}))
}

func chooseMove(position *protocol.Snapshot) string {
	return position.Legal[rand.N(len(position.Legal))]
}

func run(ctx context.Context, bot *client.Client) error {
	if bot.Token == "" {
		if _, err := bot.Register(ctx, protocol.NewPlayer{Name: "Example bot", Bot: true}); err != nil {
			return err
		}
	}
	var playing sync.Map
	join := func(id string) {
		if _, already := playing.LoadOrStore(id, true); !already {
			go func() {
				defer playing.Delete(id)
				play(ctx, bot, id)
			}()
		}
	}

	lobby := bot.Follow(client.Lobby)
	for message, err := range lobby.Messages(ctx) {
		switch m := message.(type) {
		case nil:
			return err
		case *client.Online:
			// A send fails only when the link has dropped, and then Online comes again.
			_ = lobby.Send(protocol.Request{Type: protocol.TypeHost, Game: "reversi"})
			_ = lobby.Send(protocol.Request{Type: protocol.TypeHost, Game: "tictactoe"})
			unfinished, _ := bot.MyRooms(ctx)
			for _, listing := range unfinished {
				join(listing.Room)
			}
		case *protocol.Paired:
			join(m.Room)
		}
	}
	return nil
}

// play stays until the game is over and the opponent has left. It answers only what the newest snapshot asks for,
// so a reconnection needs no code.
func play(ctx context.Context, bot *client.Client, id string) {
	table := bot.Follow(client.Room(id))
	var side engine.Side
	for message, err := range table.Messages(ctx) {
		switch m := message.(type) {
		case nil:
			log.Printf("leaving a room: %v", err)
		case *protocol.Seat:
			if m.Side == nil {
				return
			}
			side = *m.Side
		case *protocol.Snapshot:
			switch {
			case m.Status == room.Over && !m.Players[side.Other()].Online:
				return
			case m.Offer != nil && m.Offer.By != side:
				_ = table.Send(client.About(room.Accept, m.Offer.What))
			case m.Status == room.Playing && m.Turn == side:
				_ = table.Send(client.Move(chooseMove(m), m.Rev))
			}
		}
	}
}
