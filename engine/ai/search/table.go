package search

import (
	"math/bits"
	"sync/atomic"

	"github.com/banmen/banmen/engine/reversi"
)

// An entry is what a search learnt about a position, in one word.
type entry uint64

const noMove = 64

func newEntry(lower, upper int, d draft, move, effort int) entry {
	return entry(uint16(lower)) | entry(uint16(upper))<<16 | entry(d)<<32 | entry(move)<<40 | entry(effort)<<48
}

// unknown is the entry of a position that is not in the table.
var unknown = newEntry(-infinity, infinity, 0, noMove, 0)

func (e entry) lower() int   { return int(int16(e)) }
func (e entry) upper() int   { return int(int16(e >> 16)) }
func (e entry) draft() draft { return draft(uint8(e >> 32)) }
func (e entry) move() int    { return int(uint8(e >> 40)) }

// A slot holds an entry, and its position's key XORed with it. Threads share slots without a lock: if two writes
// interleave, the key no longer matches.
type slot struct{ check, entry atomic.Uint64 }

// A bucket fills a cache line.
type bucket [4]slot

// table is the transposition table.
type table struct {
	buckets []bucket
	shift   uint
	// age is in the place of an entry's top byte.
	age entry
}

func newTable(bytes int) *table {
	size := bits.Len(uint(bytes/64)) - 1
	t := &table{buckets: make([]bucket, 1<<size), shift: uint(64 - size)}
	adviseHugePages(t.buckets)
	return t
}

// nextSearch lets new entries replace all that are there now.
func (t *table) nextSearch() { t.age += 1 << 56 }

// worth ranks entries for replacement: by how recent their search was, then by the effort that they save.
func (t *table) worth(e entry) int { return int((e - t.age - 1<<56) >> 48) }

// scatter is a hash whose top bits are good.
func scatter(b reversi.Board) uint64 {
	return (b.Own^b.Own>>29)*0x9e3779b97f4a7c15 + (b.Opp^b.Opp>>31)*0xd1b54a32d192ed03
}

// keyOf is independent of scatter, so that a false match needs 64 bits to agree on top of those that chose the bucket.
func keyOf(b reversi.Board) uint64 {
	high, low := bits.Mul64(b.Own^0xa0761d6478bd642f, b.Opp^0xe7037ed1a0b428db)
	return high ^ low
}

func (t *table) bucket(b reversi.Board) *bucket { return &t.buckets[scatter(b)>>(t.shift&63)] }

func (t *table) probe(b reversi.Board) entry {
	bucket, key := t.bucket(b), keyOf(b)
	for i := range bucket {
		if e := bucket[i].entry.Load(); bucket[i].check.Load()^e == key {
			return entry(e)
		}
	}
	return unknown
}

// store records the result of a search with the window from alpha to beta.
func (t *table) store(b reversi.Board, d draft, effort, alpha, beta, score, move int) {
	bucket, key := t.bucket(b), keyOf(b)
	old, victim := unknown, 1<<62
	for i := range bucket {
		e := bucket[i].entry.Load()
		if bucket[i].check.Load()^e == key {
			old, victim = entry(e), i
			break
		}
		victim = min(victim, t.worth(entry(e))<<2|i)
	}
	if old.draft() > d {
		return
	}
	lower, upper := -infinity, infinity
	if old.draft() == d {
		lower, upper = old.lower(), old.upper()
	}
	if score > alpha {
		lower, upper = score, max(upper, score)
	} else {
		// When every move fails low, the search cannot tell which is best.
		move = old.move()
	}
	if score < beta {
		lower, upper = min(lower, score), score
	}
	e := uint64(newEntry(lower, upper, d, move, effort) | t.age)
	bucket[victim&3].entry.Store(e)
	bucket[victim&3].check.Store(key ^ e)
}
