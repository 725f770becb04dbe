package problem_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/banmen/banmen/engine/problem"
)

var errExample = &problem.Problem{Key: "illegal_move.example", Text: "{{.Move}} is not {{.What}}."}

func TestFactsFillTheBlanksOnceAndStayText(t *testing.T) {
	got := errExample.With("Move", "{{.What}}").With("What", 7).Error()
	if want := "{{.What}} is not 7."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAWrappedProblemKeepsItsIdentityAndCode(t *testing.T) {
	err := fmt.Errorf("playing: %w", errExample.With("Move", "a1"))
	if !errors.Is(err, errExample) || errors.Is(err, problem.ErrInternal) {
		t.Errorf("%v matches the wrong problem", err)
	}
	if code := problem.From(err).Code(); code != "illegal_move" {
		t.Errorf("code %q", code)
	}
}

func TestOtherErrorsAreNotShown(t *testing.T) {
	if got := problem.From(errors.New("secret path")); got != problem.ErrInternal {
		t.Errorf("got %v", got)
	}
}
