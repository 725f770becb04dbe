package web_test

import (
	"flag"
	"testing"

	"go.uber.org/goleak"

	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/web/webtest"
)

var nodes = flag.Int("nodes", 0, "run every site as a cluster of this many nodes")

type suite struct{ *testing.M }

func (s suite) Run() int {
	if flag.Parse(); *nodes > 0 {
		webtest.Defaults = append(webtest.Defaults, webtest.Cluster(*nodes))
	}
	defer backing.RemoveShared()
	return s.M.Run()
}

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(suite{m}, goleak.IgnoreAnyFunction("net/http.(*persistConn).readLoop"), goleak.IgnoreAnyFunction("net/http.(*persistConn).writeLoop"))
}
