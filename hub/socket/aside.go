package socket

// Aside does deep work on a goroutine of its own, and waits for it. A stack that has grown hardly shrinks again, and
// the one that listens is most of what an idle socket costs. Only that goroutine may call it.
func (s *Socket) Aside(work func()) {
	s.aside.Go(func() {
		growStack(false, 0)
		work()
	})
	s.aside.Wait()
}

// growStack makes room for a move while there are hardly any frames to copy. Calling it is enough: its frame is
// allowed for even when it goes untouched.
//
//go:noinline
func growStack(touch bool, i int) byte {
	if touch {
		var frame [8 << 10]byte
		return frame[i]
	}
	return 0
}
