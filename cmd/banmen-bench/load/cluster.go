package load

import (
	"context"
	"sync/atomic"

	"github.com/banmen/banmen/hub/protocol"
)

// Cluster is Banmen with the two players of every room on different nodes, which is the costliest way to seat them.
func Cluster(nodes []string, settings protocol.NewRoom) Host {
	var rooms atomic.Int64
	return func(ctx context.Context, script Script) (Room, error) {
		first := int(rooms.Add(1))
		return banmenAt([2]string{nodes[first%len(nodes)], nodes[(first+1)%len(nodes)]}, settings)(ctx, script)
	}
}
