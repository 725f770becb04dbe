// Package matching finds a matching of the greatest weight in a graph, by Edmonds's blossom algorithm.
//
// Every vertex and blossom has a dual value, and only edges whose weight these just cover are used. A forest grows
// from the unmatched vertices along such edges; when it is stuck, the duals shift. The forest is grown afresh after
// each shift, which costs a little time and saves all the work of repairing it.
package matching

// Unmatched stands for the mate of a vertex that has none.
const Unmatched = -1

// Heaviest gives each vertex's mate. Weight is asked once for each pair, with a < b: it is 0 where there is no edge,
// and at most 1<<60.
func Heaviest(vertices int, weight func(a, b int) int64) []int {
	g := newGraph(vertices, weight)
	for {
		g.openSpentBlossoms()
		if !g.augmentOnce() && !g.shiftDuals() {
			return g.mate
		}
	}
}

type graph struct {
	// weights are doubled, which keeps every dual a whole number.
	weights [][]int64
	mate    []int
	duals   []int64
	leaves  []*node
	// top is the outermost blossom around each vertex, or its own leaf.
	top []*node
}

func newGraph(vertices int, weight func(a, b int) int64) *graph {
	g, heaviest := &graph{}, int64(0)
	for b := range vertices {
		g.weights = append(g.weights, make([]int64, vertices))
		for a := range b {
			w := weight(a, b)
			g.weights[a][b], g.weights[b][a], heaviest = 2*w, 2*w, max(heaviest, w)
		}
	}
	for v := range vertices {
		leaf := &node{base: v, vertices: []int{v}}
		g.mate, g.duals = append(g.mate, Unmatched), append(g.duals, heaviest)
		g.leaves, g.top = append(g.leaves, leaf), append(g.top, leaf)
	}
	return g
}

// slack is by how much the duals exceed the weight of an edge between two outermost nodes.
func (g *graph) slack(a, b int) int64 { return g.duals[a] + g.duals[b] - g.weights[a][b] }

// shiftDuals moves the duals of a stuck forest as far as they can go. It reports false once no matching is heavier.
func (g *graph) shiftDuals() bool {
	var limit int64
	for v, mate := range g.mate {
		if mate == Unmatched {
			limit = g.duals[v] // The same for them all, and no dual is lower.
		}
	}
	shift := min(limit, g.roomToShift())
	for v, n := range g.top {
		g.duals[v] -= int64(n.label) * shift
		if n.base == v && n.children != nil {
			n.dual += 2 * int64(n.label) * shift
		}
	}
	return shift < limit
}

// roomToShift is the shift at which another edge becomes usable, or an inner blossom's dual is spent.
func (g *graph) roomToShift() int64 {
	room := int64(1 << 62)
	for a, from := range g.top {
		if from.label == inner && from.children != nil {
			room = min(room, from.dual/2)
		}
		if from.label != outer {
			continue
		}
		for b, to := range g.top {
			switch {
			case to == from || g.weights[a][b] == 0:
			case to.label == unreached:
				room = min(room, g.slack(a, b))
			case to.label == outer:
				room = min(room, g.slack(a, b)/2)
			}
		}
	}
	return room
}
