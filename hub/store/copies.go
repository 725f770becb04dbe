package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// CopiesFolder is where in a data folder the server keeps its own copies. Their names start with the time.
const CopiesFolder = "banmen-backups"

const (
	copyTime   = "2006-01-02T150405Z"
	dailyKind  = "-daily"
	formatKind = "-format"
	// A copy from before an upgrade goes in the end, since it has the names of people who have deleted theirs.
	upgradeCopyLife = 30 * day
	// spareRoom is what a copy must leave free, in bytes, besides room for the database to double.
	spareRoom = 256 << 20
)

var errNoRoom = errors.New("the disk has too little room")

// copies lists the paths of a folder's copies of a kind, or of every kind, the oldest first.
func copies(folder, kind string) []string {
	folder = filepath.Join(folder, CopiesFolder)
	names, _ := fs.Glob(os.DirFS(folder), "*Z"+kind+"*.db") // The pattern is well formed.
	names = slices.DeleteFunc(names, func(name string) bool { return madeAt(name).IsZero() })
	for i, name := range names {
		names[i] = filepath.Join(folder, name)
	}
	return names
}

func madeAt(path string) time.Time {
	stamp, _, _ := strings.Cut(filepath.Base(path), "Z")
	made, _ := time.Parse(copyTime, stamp+"Z") // It is zero for a file that is not ours.
	return made
}

func newestCopy(folder string) string {
	if all := copies(folder, ""); len(all) > 0 {
		return all[len(all)-1]
	}
	return ""
}

// makeCopy copies a database that has just been checked, unless that would crowd out the games to come.
func makeCopy(ctx context.Context, db *sqliteDB, folder, kind string, now time.Time) (string, error) {
	into := filepath.Join(folder, CopiesFolder)
	abandoned, _ := fs.Glob(os.DirFS(into), partialPattern+"*")
	for _, name := range abandoned {
		_ = os.Remove(filepath.Join(into, name)) // It is tried again next time.
	}
	path := filepath.Join(folder, FileName)
	if free, err := freeSpace(folder); err != nil || free < uint64(2*(sizeOf(path)+sizeOf(path+"-wal"))+spareRoom) {
		return "", errors.Join(errNoRoom, err)
	}
	if err := os.MkdirAll(into, 0o700); err != nil {
		return "", err
	}
	file := filepath.Join(into, now.UTC().Format(copyTime)+kind+".db")
	return file, copyTo(ctx, db, file)
}

func (in *inspection) copyBeforeUpgrade(ctx context.Context) {
	file, err := makeCopy(ctx, in.sqliteDB, in.folder, fmt.Sprint(formatKind, in.version), time.Now())
	if err != nil {
		slog.Warn("upgrading the database without a copy", "error", err)
		return
	}
	slog.Info("copied the database before upgrading it", "file", file)
}

// CopyDaily checks and copies the database, unless a daily copy is less than a day old, and gives the new file if there
// is one. It then deletes all but the newest few. Damage deletes nothing, and is refused at the next start.
func (s *Store) CopyDaily(ctx context.Context, now time.Time, keep int) (file string, err error) {
	fresh := func(path string) bool { return now.Sub(madeAt(path)).Abs() < day }
	if keep > 0 && !slices.ContainsFunc(copies(s.folder, dailyKind), fresh) {
		if file, err = s.checkAndCopy(ctx, now); err != nil {
			return "", err
		}
	}
	daily := slices.DeleteFunc(copies(s.folder, dailyKind), func(path string) bool { return path == file })
	if file != "" {
		for _, old := range daily[:max(0, len(daily)+1-keep)] {
			err = errors.Join(err, os.Remove(old))
		}
	}
	for _, old := range copies(s.folder, formatKind) {
		if now.Sub(madeAt(old)) > upgradeCopyLife {
			err = errors.Join(err, os.Remove(old))
		}
	}
	return file, err
}

func (s *Store) checkAndCopy(ctx context.Context, now time.Time) (string, error) {
	// A connection of its own leaves the readers to visitors.
	db := connect(filepath.Join(s.folder, FileName), 1, readOnly)
	defer db.Close()
	err := checkWhole(ctx, db)
	if isDamage(err) {
		marking := os.WriteFile(filepath.Join(s.folder, suspectName), []byte(err.Error()+"\n"), 0o600)
		return "", errors.Join(explain(s.folder, err), marking)
	}
	if err != nil {
		return "", err
	}
	return makeCopy(ctx, db, s.folder, dailyKind, now)
}
