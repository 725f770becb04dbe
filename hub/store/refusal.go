package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/banmen/banmen/engine/problem"
)

var (
	errRestore = problem.New("start.restore", "The newest copy is {{.Copy}}. To go back to it, move every banmen.db* file out of the data folder, and copy it there as banmen.db.")
	errNoCopy  = problem.New("start.no_copy", "The data folder holds no copy. Move every banmen.db* file out of it, then put a backup there as banmen.db, or start afresh.")
)

// explain words a failure to read a folder's database, with the way back if there is one.
func explain(folder string, err error) error {
	path, way := filepath.Join(folder, FileName), errNoCopy
	if newest := newestCopy(folder); newest != "" {
		way = errRestore.With("Copy", newest)
	}
	switch {
	case isDamage(err):
		why := strings.Join(strings.Fields(strings.TrimPrefix(err.Error(), "*** in database main ***")), " ")
		return fmt.Errorf("%w %w", ErrDamaged.With("Path", path).With("Why", why), way)
	case errors.Is(err, ErrNewer) && !errors.Is(way, errNoCopy):
		return fmt.Errorf("%w %w", err, errNewerCopy.With("Copy", way.Facts["Copy"]))
	case errors.Is(err, ErrNewer), errors.Is(err, ErrStrayLog):
		return err
	}
	return fmt.Errorf("cannot use %s: %w", path, err)
}

var errNewerCopy = problem.New("start.newer_copy", "The newest copy is {{.Copy}}. To stay with this version, restore the one from before the upgrade, in the same folder.")
