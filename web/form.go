package web

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/banmen/banmen/engine/problem"
)

var errBadForm = problem.New("bad_request.form", "What you sent did not arrive whole. Please send it again.")

// form reads the fields that a POST sent. It takes no more than JSON may, as fields are normalised and sent back.
func (v *visit) form() (url.Values, error) {
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, mostJSON)
	return v.uploadedForm()
}

// uploadedForm is form for one that may hold a file.
func (v *visit) uploadedForm() (url.Values, error) {
	err := v.r.ParseForm()
	if err == nil {
		// The whole body fits in memory, so no file is left on disk.
		err = v.r.ParseMultipartForm(mostUpload)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return nil, unreadable(err)
	}
	return v.r.PostForm, nil
}

// unreadable is why a request's body could not be read, which is never the server's fault.
func unreadable(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return err
	}
	return errBadForm
}
