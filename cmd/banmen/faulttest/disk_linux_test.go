package faulttest

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
)

func TestAFullDiskRefusesMovesUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	const size = 4 << 20
	disk := t.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=4m"); err != nil {
		t.Skipf("making a small disk needs the right to mount: %v", err)
	}
	t.Cleanup(func() { must(t, syscall.Unmount(disk, syscall.MNT_DETACH)) })
	server := prepare(t, filepath.Join(disk, "data"))
	must(t, server.Start())
	table := clienttest.Seat(t, server.URL(), protocol.NewRoom{Game: "reversi"})
	table.Play("f5d6")

	filler := filepath.Join(disk, "filler")
	if os.WriteFile(filler, make([]byte, size), 0o600) == nil {
		t.Fatal("the disk is not full")
	}
	table.Sockets[0].Refused(client.Move("c3", 2), "unavailable")
	server.Kill()
	must(t, server.Start())
	table.Rejoin()
	table.Sockets[0].Refused(client.Move("c3", 2), "unavailable")

	must(t, os.Remove(filler))
	table.Play("c3d3")
	server.Kill()
	must(t, server.Start())
	if now := table.Players[0].Look(table.ID); now.Moves != "f5d6c3d3" {
		t.Errorf("the room has %s", now.Moves)
	}
}
