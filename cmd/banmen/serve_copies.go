package main

import (
	"context"
	"log/slog"
	"time"

	"github.com/banmen/banmen/hub/store"
)

// The first look at the daily copy leaves the disk to those who are reconnecting.
const (
	firstCopyAfter = time.Minute
	copyCheckEvery = time.Hour
)

// keepCopies makes each daily copy as it comes due, until ctx ends.
func keepCopies(ctx context.Context, data *store.Store, keep int) {
	for wait := firstCopyAfter; ; wait = copyCheckEvery {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		switch file, err := data.CopyDaily(ctx, time.Now(), keep); {
		case ctx.Err() != nil:
		case err != nil:
			slog.Error("the daily copy failed", "error", err)
		case file != "":
			slog.Info("made the daily copy", "file", file)
		}
	}
}
