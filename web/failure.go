package web

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/limit"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/view"
)

var (
	errNothingHere = problem.New("not_found.page", "There is nothing at this address.")
	errTooLarge    = problem.New("too_large.body", "That is too large: the limit is {{.KiB}} KiB.")
)

// statuses has the codes that are not the sender's plain mistake, which is 400.
var statuses = map[string]int{
	"unauthorized": http.StatusUnauthorized,
	"passphrase":   http.StatusUnauthorized,
	"forbidden":    http.StatusForbidden,
	"not_allowed":  http.StatusForbidden,
	"not_found":    http.StatusNotFound,
	"conflict":     http.StatusConflict,
	"no_pairing":   http.StatusConflict,
	"too_large":    http.StatusRequestEntityTooLarge,
	"rate_limited": http.StatusTooManyRequests,
	"internal":     http.StatusInternalServerError,
	"unavailable":  http.StatusServiceUnavailable,
}

func nothingHere(*visit) error { return errNothingHere }

// refusal sets the headers that go with an error, and gives its status and wording.
func (s *server) refusal(v *visit, err error) (status int, refused protocol.Error) {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = errTooLarge.With("KiB", tooLarge.Limit>>10)
	}
	code := problem.From(err).Code()
	status = cmp.Or(statuses[code], http.StatusBadRequest)
	seconds, waitHelps := limit.RetryAfter(err)
	if waitHelps {
		v.w.Header().Set("Retry-After", strconv.Itoa(seconds))
	}
	switch {
	case status == http.StatusUnauthorized:
		v.w.Header().Set("WWW-Authenticate", "Bearer")
	case status == http.StatusInternalServerError && v.r.Context().Err() == nil:
		// The pattern, because the path may hold an invite.
		s.Log.Error("a request failed", "route", v.r.Pattern, "error", err)
	}
	return status, protocol.Error{Code: code, Message: v.page.Explain(err), RetryAfter: seconds}
}

func (s *server) failJSON(v *visit, err error) {
	status, refused := s.refusal(v, err)
	_ = v.reply(status, refused) // An Error always encodes.
}

func (s *server) failPage(v *visit, err error) {
	status, refused := s.refusal(v, err)
	_ = v.render(status, view.Error(v.page, status, refused.Message)) // Rendering answers its own failures.
}
