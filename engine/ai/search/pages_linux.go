package search

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// adviseHugePages saves a page-table walk on nearly every probe. The table works without, so a refusal is ignored.
func adviseHugePages(buckets []bucket) {
	_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), uintptr(len(buckets))*unsafe.Sizeof(bucket{})), unix.MADV_HUGEPAGE)
}
