//go:build !amd64 || purego

package simd

// AVX2 is false in a build without the assembly.
const AVX2 = false
