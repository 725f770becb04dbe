package store_test

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/banmen/banmen/hub/store"
)

func TestNoCopyTakesTheLastRoomOnADisk(t *testing.T) {
	disk := t.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=16m"); err != nil {
		t.Skipf("making a small disk needs the right to mount: %v", err)
	}
	t.Cleanup(func() { succeed(t, syscall.Unmount(disk, syscall.MNT_DETACH)) })
	succeed(t, store.MakeFirstFormat(t.Context(), disk))
	_, err := openFolder(t, disk).CopyDaily(t.Context(), time.Now(), 3)
	if err == nil || !strings.Contains(err.Error(), "too little room") || len(copiesIn(disk)) > 0 {
		t.Errorf("got %v and %q", err, copiesIn(disk))
	}
}
