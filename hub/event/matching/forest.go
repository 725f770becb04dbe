package matching

// label is a node's place in the forest. As a number, it is how its dual moves.
type label int8

const (
	unreached label = 0
	// An outer node is a root, or matched to its parent.
	outer label = 1
	inner label = -1
)

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// augmentOnce grows the forest until an edge joins two of its trees, and matches one more pair along it.
func (g *graph) augmentOnce() bool {
	var queue []int
	for v, n := range g.top {
		n.label = unreached
		if g.mate[n.base] == Unmatched {
			n.label, n.via, queue = outer, edge{Unmatched, n.base}, append(queue, v)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		a := queue[0]
		for b, weight := range g.weights[a] {
			if weight == 0 || g.slack(a, b) != 0 || g.top[a] == g.top[b] {
				continue
			}
			switch g.top[b].label {
			case unreached:
				queue = append(queue, g.grow(edge{a, b})...)
			case outer:
				left, right := g.pathToRoot(a), g.pathToRoot(b)
				if left[len(left)-1] != right[len(right)-1] {
					g.flipPath(edge{a, b})
					g.flipPath(edge{b, a})
					return true
				}
				queue = append(queue, g.shrink(left, edge{a, b}, right)...)
			}
		}
	}
	return false
}

// grow adds a node and its mate to a tree, and gives the vertices that become outer.
func (g *graph) grow(e edge) []int {
	reached := g.top[e.to]
	matched := edge{reached.base, g.mate[reached.base]}
	beyond := g.top[matched.to]
	reached.label, reached.via = inner, e
	beyond.label, beyond.via = outer, matched
	return beyond.vertices
}

func (g *graph) pathToRoot(vertex int) (path []*node) {
	for ; vertex != Unmatched; vertex = g.top[vertex].via.from {
		path = append(path, g.top[vertex])
	}
	return path
}

// flipPath matches an edge's first vertex along it, and swaps matched and unmatched edges from there to the root.
func (g *graph) flipPath(e edge) {
	for {
		n := g.top[e.from]
		g.matchAlong(n, e)
		if n.via.from == Unmatched {
			return
		}
		parent := g.top[n.via.from]
		e = parent.via
		g.matchAlong(parent, e.reversed())
	}
}
