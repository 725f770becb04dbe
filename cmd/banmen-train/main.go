// Banmen-train makes the weights of the Reversi evaluation, from nothing but the rules and a seed.
//
// Each generation plays games against itself with the weights of the one before, labels the positions, and fits new
// weights to them. Everything finished is kept in a folder, so the same command resumes where it was stopped.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"
	"github.com/natefinch/atomic"

	"github.com/banmen/banmen/engine/ai/pattern"
)

type training struct {
	Dir         string       `help:"Folder for the games and weights of each generation." required:"" type:"path"`
	Out         string       `help:"Where to write the last generation's weights." required:"" type:"path"`
	Seed        uint64       `help:"Seed of the random moves." default:"1"`
	Threads     int          `help:"Games to play at once. The weights do not depend on it." default:"1"`
	Generations []generation `help:"Each generation, as THOUSANDS-OF-GAMES:SEARCH-DEPTH:EMPTIES-TO-SOLVE:HINDSIGHT-PERCENT." default:"30:1:8:100,40:1:9:100,50:2:10:95,60:2:10:95,60:4:12:90,80:4:12:90,100:4:12:85,64:6:14:85"`
	Keep        int          `help:"How many generations' games each fit uses." default:"2"`
}

type generation struct {
	batches, depth, solveAt int
	// hindsight is the percentage of a label that comes from how the game went on, and not from the search at that position.
	hindsight int
}

func (g *generation) UnmarshalText(text []byte) error {
	if _, err := fmt.Sscanf(string(text)+"\n", "%d:%d:%d:%d\n", &g.batches, &g.depth, &g.solveAt, &g.hindsight); err != nil || min(g.batches, g.depth, g.solveAt) < 1 {
		return fmt.Errorf("%q is not four positive numbers such as 100:4:12:85", text)
	}
	return nil
}

func main() {
	log.SetFlags(log.Ltime)
	command := kong.Parse(&training{}, kong.Name("banmen-train"), kong.Description("Train the Reversi evaluation by self-play."))
	command.FatalIfErrorf(command.Run())
}

func (t *training) Run() error {
	weights := make([]byte, pattern.FileSize)
	var played [][]batch
	// Each folder is inside that of the generation before, so changed settings never resume from the wrong games.
	folder := filepath.Join(t.Dir, fmt.Sprintf("seed%d-keep%d", t.Seed, t.Keep))
	for number, g := range t.Generations {
		folder = filepath.Join(folder, fmt.Sprintf("depth%d-solve%d-hindsight%d", g.depth, g.solveAt, g.hindsight))
		batches, err := t.play(folder, number, weights)
		if err != nil {
			return err
		}
		played = append(played, batches)[max(0, len(played)+1-max(t.Keep, 1)):]
		folder = filepath.Join(folder, fmt.Sprintf("batches%d", g.batches))
		weights, err = resume(filepath.Join(folder, "weights.bin"), func() []byte { return fit(played, weights) })
		if err != nil {
			return err
		}
	}
	return atomic.WriteFile(t.Out, bytes.NewReader(weights))
}

// resume reads a file that an earlier run finished, or else makes it.
func resume(path string, produce func() []byte) ([]byte, error) {
	data, err := os.ReadFile(path)
	if !os.IsNotExist(err) {
		return data, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return nil, err
	}
	data = produce()
	return data, atomic.WriteFile(path, bytes.NewReader(data))
}
