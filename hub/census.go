package hub

// Census counts what a hub holds just now.
type Census struct {
	Sockets int
	// Rooms are those in memory. The Restless among them have a clock running or the computer thinking.
	Rooms, Restless int
}

// Census is for monitoring.
func (h *Hub) Census() Census {
	census := Census{Restless: int(h.restless.Load())}
	h.mu.Lock()
	census.Rooms = len(h.tables)
	h.mu.Unlock()

	h.clients.mu.Lock()
	defer h.clients.mu.Unlock()
	for _, count := range h.clients.perAddress {
		census.Sockets += count
	}
	return census
}
