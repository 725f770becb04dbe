package socket

import "sync"

// Writers serves the sockets that have something to send. A goroutine for each would add a tenth to a message's cost, so
// one serves many in turn. While any wait, a spare has been started too: it takes over if a slow peer blocks the first,
// and joins in if a core is free. The zero value is ready for use.
type Writers struct {
	mu          sync.Mutex
	first, last *Socket
	// spare says that a goroutine has been started, and has not taken a socket yet.
	spare bool
}

func (q *Writers) add(s *Socket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.first == nil {
		q.first = s
	} else {
		q.last.behind = s
	}
	q.last = s
	q.keepSpare()
}

func (q *Writers) keepSpare() {
	if q.first != nil && !q.spare {
		q.spare = true
		go q.serve()
	}
}

func (q *Writers) serve() {
	growStack[[2 << 10]byte](false, 0)
	q.mu.Lock()
	q.spare = false
	for q.first != nil {
		s := q.first
		if q.first, s.behind = s.behind, nil; q.first == nil {
			q.last = nil
		}
		q.keepSpare()
		q.mu.Unlock()
		s.write()
		q.mu.Lock()
	}
	q.mu.Unlock()
}
