package web

import (
	"time"

	"github.com/banmen/banmen/engine/problem"
)

// An upload is held in memory several times over, so large ones take turns.
const (
	smallUpload      = 64 << 10
	mostLargeUploads = 4
	uploadPatience   = 2 * time.Second
)

var errUploadsBusy = problem.New("rate_limited.uploads", "The server is busy with other large files. Try again in {{.Seconds}} s.").With("Seconds", 5)

// uploading serves a request whose body may be a file. One that does not state its length counts as large.
func (s *server) uploading(serve step) step {
	return func(v *visit) error {
		if length := v.r.ContentLength; 0 <= length && length <= smallUpload {
			return serve(v)
		}
		select {
		case s.largeUploads <- struct{}{}:
			defer func() { <-s.largeUploads }()
			return serve(v)
		case <-time.After(uploadPatience):
			return errUploadsBusy
		}
	}
}
