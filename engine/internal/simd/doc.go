// Package simd says whether the engine's assembly can run. Building with the purego tag leaves the assembly out.
package simd
