package web

import (
	"encoding/json"
	"io"
	"net/http"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/view"
)

var errUnconfirmed = problem.New("bad_request.unconfirmed_deletion", "Nothing was deleted. Tick the box to confirm.")

// downloadMe sends everything stored about the visitor as one JSON object. Their games are streamed, however many.
func (s *server) downloadMe(v *visit) error {
	data, err := s.Hub.PersonalData(v.r.Context(), v.visitor)
	if err != nil {
		return err
	}
	object, err := json.Marshal(data)
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "application/json")
	v.w.Header().Set("Content-Disposition", `attachment; filename="banmen-data.json"`)
	// If the client has gone, encoding the next game says so.
	write := func(text string) { _, _ = io.WriteString(v.w, text) }
	write(string(object[:len(object)-1]) + `,"games":[` + "\n")
	encoder, separator := json.NewEncoder(v.w), ""
	err = s.Hub.EachPersonalGame(v.r.Context(), v.visitor.ID, func(game protocol.PersonalGame) error {
		write(separator)
		separator = ","
		return encoder.Encode(game)
	})
	if err != nil {
		panic(http.ErrAbortHandler) // A download that was cut short must not look whole.
	}
	write("]}\n")
	return nil
}

func (s *server) deleteMe(v *visit) error {
	proof, err := v.readJSON[protocol.Login]()
	if err == nil {
		err = s.forget(v, proof.Password)
	}
	if err != nil {
		return err
	}
	return v.noContent()
}

func (s *server) forget(v *visit, password string) error {
	if err := s.Hub.Confirm(v.r.Context(), v.visitor, password); err != nil {
		return err
	}
	return s.Hub.Forget(v.r.Context(), v.visitor.ID)
}

func (s *server) dataPage(v *visit) error {
	return v.render(http.StatusOK, view.Data(v.page, v.visitor.Player, v.page.Query.Has("deleted")))
}

// deleteData leaves the browser a cookie that opens nothing, which the next page replaces.
func (s *server) deleteData(v *visit) error {
	form, err := v.form()
	if err != nil {
		return err
	}
	if !form.Has("confirm") {
		return errUnconfirmed
	}
	if err := s.forget(v, form.Get("password")); err != nil {
		return err
	}
	return v.redirect("/data?deleted")
}

func (v *visit) noContent() error {
	v.w.WriteHeader(http.StatusNoContent)
	return nil
}
