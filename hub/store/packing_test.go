package store

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestASquarePacksIntoAByte(t *testing.T) {
	if packed := packer.Replace("a1f5h8"); packed != "\x80\xa5\xbf" {
		t.Errorf("the stored format has changed: %q", packed)
	}
}

func TestAnyTranscriptSurvivesPacking(t *testing.T) {
	pieces := rapid.OneOf(rapid.StringMatching(`[a-j][0-9]{1,2}`), rapid.String(), rapid.SampledFrom([]string{"７六歩", "\xff", "\x80"}))
	rapid.Check(t, func(t *rapid.T) {
		moves := strings.Join(rapid.SliceOf(pieces).Draw(t, "moves"), "")
		if back := unpacker.Replace(packer.Replace(moves)); back != moves {
			t.Fatalf("came back as %q", back)
		}
	})
}
