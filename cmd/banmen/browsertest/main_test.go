package browsertest

import (
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
)

func TestMain(m *testing.M) {
	m.Run()
	stopChromium()
	launch.RemoveBinary()
}
