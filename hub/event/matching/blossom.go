package matching

import "slices"

// node is a vertex, or a blossom: an odd ring of nodes that acts as one.
type node struct {
	// base is the one vertex that is not matched within the node. It is in the first child.
	base     int
	vertices []int
	children []*node
	// ring has the edge from each child to the next. Those at odd indexes are matched.
	ring   []edge
	parent *node
	dual   int64

	label label
	// via leads here from the parent in the forest. For a root it starts at Unmatched.
	via edge
}

// shrink makes a blossom of two paths to one root and the edge between their starts. It gives the vertices that
// become outer.
func (g *graph) shrink(left []*node, across edge, right []*node) (fresh []int) {
	var stem *node
	for len(left) > 0 && len(right) > 0 && left[len(left)-1] == right[len(right)-1] {
		stem, left, right = left[len(left)-1], left[:len(left)-1], right[:len(right)-1]
	}
	blossom := &node{base: stem.base, children: []*node{stem}, label: outer, via: stem.via}
	for _, n := range slices.Backward(left) {
		blossom.children, blossom.ring = append(blossom.children, n), append(blossom.ring, n.via)
	}
	blossom.ring = append(blossom.ring, across)
	for _, n := range right {
		blossom.children, blossom.ring = append(blossom.children, n), append(blossom.ring, n.via.reversed())
	}
	for _, child := range blossom.children {
		blossom.vertices, child.parent = append(blossom.vertices, child.vertices...), blossom
		if child.label == inner {
			fresh = append(fresh, child.vertices...)
		}
	}
	g.makeOutermost(blossom)
	return fresh
}

func (g *graph) makeOutermost(n *node) {
	n.parent = nil
	for _, v := range n.vertices {
		g.top[v] = n
	}
}

// openSpentBlossoms undoes the outermost blossoms that no dual holds together.
func (g *graph) openSpentBlossoms() {
	for v := range g.top {
		for g.top[v].children != nil && g.top[v].dual == 0 {
			for _, child := range g.top[v].children {
				g.makeOutermost(child)
			}
		}
	}
}

// matchAlong matches a node by an edge that leaves it, and the rest of its vertices among themselves.
func (g *graph) matchAlong(n *node, e edge) {
	if n.base == e.from {
		g.mate[e.from] = e.to
		return
	}
	holder := g.leaves[e.from]
	for holder.parent != n {
		holder = holder.parent
	}
	at := slices.Index(n.children, holder)
	n.base = e.from
	n.children, n.ring = slices.Concat(n.children[at:], n.children[:at]), slices.Concat(n.ring[at:], n.ring[:at])
	g.matchAlong(holder, e)
	for i := 1; i < len(n.ring); i += 2 {
		g.matchAlong(n.children[i], n.ring[i])
		g.matchAlong(n.children[i+1], n.ring[i].reversed())
	}
}
