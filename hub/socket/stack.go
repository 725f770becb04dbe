package socket

// growStack makes room for deep work while there are hardly any frames to copy. Calling it is enough: its frame is
// allowed for even when it goes untouched.
//
//go:noinline
func growStack[Frame [2 << 10]byte | [8 << 10]byte](touch bool, i int) byte {
	if touch {
		var frame Frame
		return frame[i]
	}
	return 0
}
