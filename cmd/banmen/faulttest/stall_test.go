package faulttest

import (
	"strings"
	"testing"

	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
)

func TestReadersWhoStallHoldNobodyUpAndAreDroppedRatherThanQueuedFor(t *testing.T) {
	t.Parallel()
	server := start(t)
	table := clienttest.Seat(t, server.URL(), protocol.NewRoom{Game: "reversi"})
	stalled, err := table.Players[1].Dial(t.Context(), client.Room(table.ID))
	must(t, err)
	defer stalled.Close()

	// Each refusal echoes the long type, so the unread ones fill the kernel's buffers and then the server's queue.
	const sent = 5000
	for i := 0; i < sent && err == nil; i++ {
		err = stalled.Send(protocol.Request{Type: strings.Repeat("x", 4000)})
	}
	table.Play(enginetest.ShortestReversi)

	for range sent {
		if _, err := stalled.Next(); err != nil {
			return
		}
	}
	t.Error("the server kept every refusal for a socket that read nothing")
}
