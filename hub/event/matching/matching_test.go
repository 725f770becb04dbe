package matching

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

// bruteForce is the greatest weight of any matching, by trying every subset of the vertices.
func bruteForce(weights [][]int64) int64 {
	best := make([]int64, 1<<len(weights))
	for set := 1; set < len(best); set++ {
		a := bits.TrailingZeros(uint(set))
		rest := set &^ (1 << a)
		best[set] = best[rest]
		for b := range weights {
			if rest&(1<<b) != 0 {
				best[set] = max(best[set], weights[a][b]+best[rest&^(1<<b)])
			}
		}
	}
	return best[len(best)-1]
}

func randomWeights(random *rand.Rand, vertices int, density float64, heaviest int64) [][]int64 {
	weights := make([][]int64, vertices)
	for a := range weights {
		weights[a] = make([]int64, vertices)
		for b := range a {
			if random.Float64() < density {
				weights[a][b] = 1 + random.Int64N(heaviest)
				weights[b][a] = weights[a][b]
			}
		}
	}
	return weights
}

func TestNoMatchingIsHeavier(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 60 {
			weights := randomWeights(random, random.IntN(13), 0.2+random.Float64(), []int64{1, 3, 10, 1000, 1 << 58}[random.IntN(5)])
			mates := Heaviest(len(weights), func(a, b int) int64 { return weights[a][b] })
			var total int64
			for a, b := range mates {
				if b != Unmatched && (mates[b] != a || weights[a][b] == 0) {
					t.Fatalf("%v is no matching of %v", mates, weights)
				}
				if b > a {
					total += weights[a][b]
				}
			}
			if want := bruteForce(weights); total != want {
				t.Fatalf("%v weighs %d, not %d, in %v", mates, total, want, weights)
			}
		}
	})
}

func BenchmarkRandomWeights256(b *testing.B) {
	weights := randomWeights(rand.New(rand.NewPCG(1, 1)), 256, 1, 1<<40)
	for b.Loop() {
		Heaviest(len(weights), func(a, b int) int64 { return weights[a][b] })
	}
}
