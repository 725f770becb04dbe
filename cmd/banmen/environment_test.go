package main

import (
	"testing"

	"github.com/alecthomas/kong"
)

func TestAnEmptyVariableLeavesTheDefault(t *testing.T) {
	for _, name := range []string{"BANMEN_NO_RATE_LIMITS", "BANMEN_BACKUPS", "BANMEN_LOG_FORMAT", "BANMEN_LOG_LEVEL"} {
		t.Setenv(name, "")
	}
	t.Setenv("BANMEN_ADDR", "127.0.0.1:1234")
	unsetEmptySettings()

	var parsed commands
	if _, err := kong.Must(&parsed).Parse(nil); err != nil {
		t.Fatal(err)
	}
	if serve := parsed.Serve; serve.NoRateLimits || serve.Backups != 3 || serve.LogFormat != "text" || serve.Addr != "127.0.0.1:1234" {
		t.Errorf("got %+v", serve)
	}
}
