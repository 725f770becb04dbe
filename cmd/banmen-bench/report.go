package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"time"
)

// unknown is a figure that this system cannot measure.
var unknown = math.NaN()

const (
	kibibyte = 1 << 10
	mebibyte = 1 << 20
)

func progress(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

// printHeading starts a table in Markdown.
func printHeading(cells ...string) {
	fmt.Println()
	printRow(cells...)
	printRow(slices.Repeat([]string{"---"}, len(cells))...)
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// figure has three significant digits, or more before the point.
func figure(value float64, unit string) string {
	if math.IsNaN(value) {
		return "needs Linux"
	}
	decimals := 0
	for limit := 100.0; math.Abs(value) < limit && decimals < 2; limit /= 10 {
		decimals++
	}
	return fmt.Sprintf("%.*f%s", decimals, value, unit)
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1e3 }

// verdict sets a figure against the most that it should be.
func verdict(value, most float64, unit string) string {
	switch target := fmt.Sprintf("at most %g%s", most, unit); {
	case math.IsNaN(value):
		return target
	case value <= most:
		return target + ": met"
	default:
		return target + ": **missed**"
	}
}

// printTarget is a row of what was measured, its figure and its verdict.
func printTarget(what string, value, most float64, unit string) {
	printRow(what, figure(value, unit), verdict(value, most, unit))
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
