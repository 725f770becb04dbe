package record_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
)

// sampleFiles has the sample games in every format that can be read.
func sampleFiles(t testing.TB) map[string][]byte {
	games := sampleGames(t)
	files := map[string][]byte{"wthor": wthorFile(games...)}
	for _, format := range records.Formats() {
		files[format.Name] = writeAll(format.Name, games...)
	}
	for _, game := range games {
		moves := strings.Join(game.History.Sheet(), `"},{"m":"`)
		files["quest"] = fmt.Appendf(files["quest"], `{"position":{"moves":[{"m":"%s"}]}}`+"\n", moves)
	}
	return files
}

func BenchmarkRead(b *testing.B) {
	files := sampleFiles(b)
	for _, format := range slices.Sorted(maps.Keys(files)) {
		b.Run(format, func(b *testing.B) {
			file, games := bytes.Repeat(files[format], 30), 0
			for b.Loop() {
				for _, err := range records.Read(bytes.NewReader(file)) {
					if games++; err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(games)/b.Elapsed().Seconds(), "games/s")
		})
	}
}

func BenchmarkWrite(b *testing.B) {
	games, out := sampleGames(b), bufio.NewWriterSize(io.Discard, 64<<10)
	for _, format := range records.Formats() {
		b.Run(format.Name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if err := records.Write(out, format.Name, games[i%len(games)]); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
