//go:build amd64 && !purego

package simd

import "golang.org/x/sys/cpu"

// AVX2 reports whether the processor has every instruction that the assembly uses. GODEBUG=cpu.avx2=off makes it false.
var AVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
