package faulttest

import (
	"strings"
	"testing"

	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
)

func TestASecondServerSaysWhyItCannotStartAndHarmsNothing(t *testing.T) {
	t.Parallel()
	first := start(t)
	table := clienttest.Seat(t, first.URL(), protocol.NewRoom{Game: "tictactoe"})

	if err := prepare(t, first.Data).Start(); err == nil || !strings.Contains(err.Error(), "already using the data folder") {
		t.Errorf("on the same folder: %v", err)
	}
	samePort := prepare(t, t.TempDir())
	samePort.Addr = first.Addr
	if err := samePort.Start(); err == nil || !strings.Contains(err.Error(), "banmen serve --addr 127.0.0.1:") {
		t.Errorf("on the same port: %v", err)
	}
	table.Play("b2")
}
