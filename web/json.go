package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/banmen/banmen/engine/problem"
)

// The largest request bodies, in bytes.
const (
	mostJSON   = 16 << 10
	mostUpload = 4 << 20
)

var (
	errNotJSON  = problem.New("bad_request.json", "The body must be one JSON object.")
	errNotUTF8  = problem.New("bad_request.encoding", "The body must be UTF-8.")
	errBadField = problem.New("bad_request.field", "“{{.Field}}” has the wrong type of value.")
)

// readJSON takes an empty body as an empty object.
func (v *visit) readJSON[Body any]() (body Body, err error) {
	data, err := io.ReadAll(http.MaxBytesReader(v.w, v.r.Body, mostJSON))
	if err != nil {
		return body, err
	}
	// Unmarshal refuses a BOM, and would quietly garble a name in any other encoding.
	if data, _, err = transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data); err != nil {
		return body, errNotUTF8
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return body, nil
	}
	err = json.Unmarshal(data, &body)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		return body, errBadField.With("Field", mismatch.Field)
	}
	if err != nil {
		return body, errNotJSON
	}
	return body, nil
}

func (v *visit) reply(status int, body any) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "application/json")
	v.w.WriteHeader(status)
	_, _ = v.w.Write(append(data, '\n')) // The client has gone.
	return nil
}

// ok sends a result, unless getting it failed.
func (v *visit) ok(body any, err error) error {
	if err != nil {
		return err
	}
	return v.reply(http.StatusOK, body)
}
