//go:build !windows

package store

import "golang.org/x/sys/unix"

// freeSpace is how many more bytes this user can put in a folder.
func freeSpace(folder string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(folder, &disk)
	return uint64(disk.Bavail) * uint64(disk.Bsize), err //nolint:unconvert // The types differ between systems.
}
