package protocol_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
)

func FuzzAFrameIsReadAsTheStandardLibraryWouldOrRefused(f *testing.F) {
	for _, frame := range []string{
		`{"type":"move","move":"f5","rev":0}`, `{"type":"offer","what":"draw"}`, `{"type":"chat","text":"\u3042\n"}`,
		`{"type":"seek","game":"reversi","clock":{"initial":60,"increment":1}}`, `{"rev":1e3}`, `{"type":[{}]}`, `null`,
	} {
		f.Add([]byte(frame))
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		request, err := protocol.ParseRequest(frame)
		if err == nil {
			var want protocol.Request
			if failure := json.Unmarshal(frame, &want); failure != nil || !reflect.DeepEqual(request, want) {
				t.Fatalf("read as %+v, not %+v (%v)", request, want, failure)
			}
			_, err = request.Command()
		}
		if err != nil && problem.From(err).Code() != "bad_message" {
			t.Errorf("refused with %v", err)
		}
	})
}
