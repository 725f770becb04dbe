package browsertest

import (
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/cluster/backing"
)

func TestMain(m *testing.M) {
	m.Run()
	stopChromium()
	launch.RemoveBinary()
	backing.RemoveShared()
}
