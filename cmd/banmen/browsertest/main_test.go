package browsertest

import "testing"

func TestMain(m *testing.M) {
	defer func() { stopChromium() }()
	m.Run()
}
